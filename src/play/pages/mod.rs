//! What a player reads or sets, apart from any game.

pub(super) mod admins;
pub(super) mod help;
pub(super) mod live;
pub(super) mod menu;
pub(super) mod privacy;
pub(super) mod rankings;
pub(super) mod reminders;
pub(super) mod settings;
pub(super) mod stats;
