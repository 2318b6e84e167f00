//! The terminal in raw mode, on its alternate screen, restored on any exit.

use std::io::{self, Write};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

/// Dropping it, as a panic does too, restores the terminal.
pub(super) struct Terminal(());

/// A key that the player pressed.
pub(super) enum Press {
    Character(char),
    Enter,
    Quit,
}

impl Terminal {
    pub(super) fn take() -> io::Result<Self> {
        #[cfg(unix)]
        restore_on_signal()?;
        let taken = Self(());
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(taken)
    }

    pub(super) fn show_and_wait(&self, screen: &str) -> io::Result<Press> {
        draw(screen)?;
        loop {
            match event::read()? {
                Event::Key(key) if key.kind == KeyEventKind::Press => match (key.code, key.modifiers) {
                    (KeyCode::Esc, _) | (KeyCode::Char('c' | 'd'), KeyModifiers::CONTROL) => {
                        return Ok(Press::Quit);
                    }
                    (KeyCode::Enter, _) => return Ok(Press::Enter),
                    (KeyCode::Char(typed), held) if held != KeyModifiers::CONTROL => {
                        return Ok(Press::Character(typed));
                    }
                    _ => {}
                },
                Event::Resize(..) => draw(screen)?,
                _ => {}
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn draw(screen: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    queue!(out, cursor::MoveTo(0, 0), Clear(ClearType::FromCursorDown))?;
    out.write_all(screen.replace('\n', "\r\n").as_bytes())?;
    out.flush()
}

fn restore() {
    execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen).ok();
    terminal::disable_raw_mode().ok();
}

/// Signals are awaited on a thread of their own, because reading a key never returns once the terminal has hung up.
#[cfg(unix)]
fn restore_on_signal() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            restore();
            signal_hook::low_level::emulate_default_handler(signal).ok();
        }
    });
    Ok(())
}
