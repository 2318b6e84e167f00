//! What a player reads or sets, apart from any game.

pub(super) mod help;
pub(super) mod privacy;
pub(super) mod rankings;
pub(super) mod settings;
