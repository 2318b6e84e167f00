//! Line icons, on a grid of 24.

use maud::{Markup, Render, html};

#[derive(Clone, Copy)]
pub(super) enum Icon {
    Back,
    Bin,
    Clock,
    Download,
    File,
    Heart,
    Keyboard,
    Menu,
    Plus,
    Refresh,
    Send,
    Tick,
}

impl Icon {
    fn path(self) -> &'static str {
        match self {
            Self::Back => "M15 5l-7 7 7 7",
            Self::Bin => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            Self::Clock => "M12 4a8 8 0 1 0 .01 0M12 8v4l3 2",
            Self::Download => "M12 4v11M7 11l5 5 5-5M5 20h14",
            Self::File => "M6 3h8l4 4v14H6zM9 12h6M9 16h6",
            Self::Heart => "M12 20C1 12 4 5 8.5 5 10 5 11.3 6 12 7.5 12.7 6 14 5 15.5 5 20 5 23 12 12 20z",
            Self::Keyboard => "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
            Self::Menu => "M4 7h16M4 12h16M4 17h10",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Refresh => "M19 9a7.5 7.5 0 1 0 .3 5M20 4v5h-5",
            Self::Send => "M5 12h14M13 6l6 6-6 6",
            Self::Tick => "M5 13l5 5 9-11",
        }
    }
}

impl Render for Icon {
    fn render(&self) -> Markup {
        html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(self.path()) {} } }
    }
}
