//! Reading typed lines, and files of a limited size.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

/// Without its LF or CRLF. `None` at the end of input.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = input.split(b'\n').next().transpose()?;
    if let Some(line) = &mut line {
        line.pop_if(|last| *last == b'\r');
    }
    Ok(line)
}

/// Stops one byte past the limit, so that the caller can tell a file that is too big.
pub(crate) fn read_file(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
