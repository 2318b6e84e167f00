//! What a room's host can do.

use super::super::{Flow, Match, seating};
use super::{FirstTap, OPEN_FOR, Room, Stage, close};
use crate::play::profile::Lobby;
use crate::play::protocol::{Action, MatchRules, Person, Reply, RoomKey, Span, Timer, phrase};
use crate::play::records::Player;
use crate::play::turn::{Done, Turn};

const SECOND_TAP: Span = Span::seconds(30);

fn player_at(turn: &mut Turn, seat: i64) -> Done<Option<Player>> {
    let players = turn.records.players(turn.group()?)?;
    Ok(seating::seated(&players).find(|player| i64::from(player.seat) == seat).cloned())
}

impl Room {
    /// A key that does not suit the stage, as after a double tap, does nothing.
    pub(super) fn obey(&mut self, turn: &mut Turn, key: RoomKey) -> Done {
        self.require_host(turn)?;
        turn.wake_at(turn.now + OPEN_FOR, Timer::RoomCloses);
        if !self.is_confirmed(turn, &key)? {
            return Ok(());
        }
        match (key, &mut self.stage) {
            (RoomKey::Words(count), Stage::Gathering { .. })
                if (1..=*MatchRules::WORDS.end()).contains(&count) =>
            {
                self.rules.words = count;
            }
            (RoomKey::Seconds(seconds), Stage::Gathering { .. })
                if MatchRules::SECONDS.contains(&seconds) =>
            {
                self.rules.seconds = seconds;
            }
            (RoomKey::Start, Stage::Gathering { seats }) => {
                let seats = *seats;
                return self.start(turn, seats);
            }
            (RoomKey::Pause, Stage::Playing(race)) => {
                race.word.watch.read(turn.now);
                self.stage = Stage::Paused(race.clone());
            }
            (RoomKey::Resume, Stage::Paused(race)) => {
                race.word.watch.resume(turn.now);
                race.set_timer(turn);
                self.stage = Stage::Playing(race.clone());
            }
            (RoomKey::End, Stage::Playing(race) | Stage::Paused(race)) => {
                let flow = race.end_early(turn, phrase!("match-stopped"))?;
                return self.follow(turn, &flow);
            }
            (RoomKey::Remove(seat), _) => return self.remove(turn, seat),
            (RoomKey::Again, Stage::Over { .. }) => return self.gather_again(turn),
            (RoomKey::Close, _) => return close(turn),
            _ => {}
        }
        Ok(())
    }

    /// What cannot be undone takes a second tap.
    fn is_confirmed(&mut self, turn: &mut Turn, key: &RoomKey) -> Done<bool> {
        let data = Action::Room(key.clone()).data();
        let first = self.first_tap.take();
        if first.is_some_and(|first| first.data == data && first.at.left_of(SECOND_TAP, turn.now).is_some()) {
            return Ok(true);
        }
        let asking = match key {
            RoomKey::End | RoomKey::Close if self.present > 0 => phrase!("room-tap-again"),
            RoomKey::Remove(seat) => match player_at(turn, *seat)? {
                Some(player) => phrase!("room-remove-again", name = player.person.name),
                None => return Ok(false),
            },
            _ => return Ok(true),
        };
        turn.toast(asking);
        self.first_tap = Some(FirstTap { data, at: turn.now });
        Ok(false)
    }

    fn start(&mut self, turn: &mut Turn, seats: u32) -> Done {
        if self.present == 0 {
            return Err(phrase!("needs-a-player").into());
        }
        let lobby = Lobby {
            id: turn.new_game_id(),
            rules: self.rules.clone(),
            starter: self.host,
            opened_at: turn.now,
            seats,
            message: None,
        };
        self.stage = Stage::Playing(Box::new(Match::start(turn, lobby)?));
        self.follow(turn, &Flow::Continues)
    }

    fn remove(&mut self, turn: &mut Turn, seat: i64) -> Done {
        let Some(player) = player_at(turn, seat)? else { return Ok(()) };
        // Their nickname may be why they go, so neither it nor their results stay.
        let id = player.person.id;
        let nameless = Player::new(Person::new(id, ""), player.seat);
        turn.records.put_player(turn.group()?, &Player { is_active: false, has_left: true, ..nameless })?;
        self.present -= 1;
        self.race_on(turn, |race, turn| race.remove_player(turn, id))
    }

    /// After a game, everyone keeps their seat for the next.
    pub(super) fn gather_again(&mut self, turn: &mut Turn) -> Done {
        let Stage::Over { race, .. } = &self.stage else { return Ok(()) };
        self.stage = Stage::Gathering { seats: race.seats };
        let room = turn.group()?;
        for player in seating::seated(&turn.records.players(room)?) {
            turn.records.put_player(room, &Player::new(player.person.clone(), player.seat))?;
        }
        Ok(())
    }

    /// The results outlive the room in the host's own chat.
    pub(super) fn tell_host(&self, turn: &mut Turn) -> Done {
        let (Some(host), Stage::Over { race, .. }) = (self.host, &self.stage) else { return Ok(()) };
        let results = race.results(&turn.records.players(turn.group()?)?);
        if results.rows.is_empty() || results.words.is_empty() {
            return Ok(());
        }
        let mut lines = vec![phrase!("host-results", list = self.title(turn.profile))];
        lines.extend(results.lines());
        turn.reply(Reply::Tell { chat: host.own_chat(), lang: turn.lang(), note: lines.into() });
        Ok(())
    }
}
