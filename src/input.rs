//! Reading typed lines, and files of a limited size.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

/// The next line without its LF or CRLF, or `None` at the end of input.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let Some(line) = input.split(b'\n').next() else { return Ok(None) };
    let mut line = line?;
    if line.ends_with(b"\r") {
        line.pop();
    }
    Ok(Some(line))
}

/// Reading stops one byte past the limit, so that the caller can tell a file that is too big.
pub(crate) fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
