//! A link as a QR code.

use maud::{Markup, html};
use qrcode::{Color, QrCode};

/// A scanner needs this many empty modules around the code.
const QUIET_ZONE: usize = 4;

pub(super) fn qr_code(link: &str, label: &str) -> Markup {
    let Ok(code) = QrCode::new(link) else { return html! {} };
    let mut path = String::new();
    for (y, row) in code.to_colors().chunks(code.width()).enumerate() {
        let mut x = QUIET_ZONE;
        for run in row.chunk_by(|one, next| one == next) {
            if run[0] == Color::Dark {
                path += &format!("M{x} {}h{length}v1h-{length}z", y + QUIET_ZONE, length = run.len());
            }
            x += run.len();
        }
    }
    let side = code.width() + 2 * QUIET_ZONE;
    html! {
        svg.qr viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(label) shape-rendering="crispEdges" {
            path d=(path) {}
        }
    }
}
