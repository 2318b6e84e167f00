//! Who leads, as a list and as a podium.

use maud::{Markup, html};

use crate::play::{Contender, PlayerPlace, Standings};
use crate::web::html::Pen;

pub(super) const ON_THE_PODIUM: usize = 3;
const FACES: [&str; 24] = [
    "🦊", "🐼", "🐸", "🦁", "🐙", "🦉", "🐯", "🐧", "🦄", "🐨", "🐝", "🐬", "🐰", "🦋", "🐢", "🐱", "🦜",
    "🐶", "🦔", "🐳", "🐹", "🦒", "🐞", "🦖",
];

/// Each seat has an animal, by which a player finds themselves on the projector. A team has its own sign.
pub(super) fn name(pen: &Pen, who: &Contender) -> Markup {
    html! {
        @if who.team.is_none() { span.animal aria-hidden="true" { (FACES[who.seat as usize % FACES.len()]) } }
        span.name { (pen.label(&who.label())) }
    }
}

/// The viewer's own place is marked.
pub(super) fn list<'a>(
    pen: &Pen,
    places: impl Iterator<Item = &'a PlayerPlace>,
    own_seat: Option<u32>,
) -> Markup {
    html! {
        ol.standings {
            @for place in places {
                @let is_own = own_seat == Some(place.who.seat);
                li.place.own[is_own] data-id=(place.who.seat) aria-current=[is_own.then_some("true")] {
                    span.rank { (place.rank) } (name(pen, &place.who)) b { (place.points) }
                }
            }
        }
    }
}

/// The leaders, and the viewer wherever they stand.
pub(super) fn around(pen: &Pen, standings: &Standings, leaders: usize, own_seat: Option<u32>) -> Markup {
    let places = standings.players.iter().enumerate();
    let shown = places.filter(|(index, place)| *index < leaders || own_seat == Some(place.who.seat));
    list(pen, shown.map(|(_, place)| place), own_seat)
}

pub(super) fn podium(pen: &Pen, standings: &Standings) -> Markup {
    html! {
        ol.podium {
            @for place in standings.players.iter().take(ON_THE_PODIUM) {
                li data-rank=(place.rank) {
                    (name(pen, &place.who))
                    span.step { span.medal { (place.rank) } b { (place.points) } }
                }
            }
        }
    }
}
