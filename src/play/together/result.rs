//! A daily result: where it goes, and the message that can be shared.

use super::{friends, league};
use crate::play::protocol::{Action, Command, DailyLink, Key, LinkId, LinkTo, Note, Phrase, Setting, phrase};
use crate::play::records::{Comparison, DailyResult};
use crate::play::turn::{Done, Turn};

/// With fewer players, a percentage would say little, and would tell of single people.
const FEWEST_TO_COMPARE: i64 = 10;

/// Stores a new result, brings it to the player's leagues and friends, and shows it.
pub(in crate::play) fn publish(turn: &mut Turn, result: &DailyResult) -> Done {
    turn.records.put_daily_result(turn.player(), result)?;
    league::publish(turn, result)?;
    let link = friends::own_link(turn);
    let friends = turn.records.friends(turn.player(), result.day)?;
    friends::tell_those_who_played(turn, &friends, &link);
    share(turn, result, link)?;
    friends::show(turn, friends);
    Ok(())
}

/// Shows the last result again, beside everyone's as they now stand.
pub(in crate::play) fn repeat(turn: &mut Turn) -> Done {
    let Some(result) = turn.profile.daily.last.clone() else { return Ok(()) };
    // Format 1 kept a result only in its chat.
    turn.records.put_daily_result(turn.player(), &result)?;
    let link = friends::own_link(turn);
    share(turn, &result, link)?;
    let friends = turn.records.friends(turn.player(), result.day)?;
    friends::show(turn, friends);
    Ok(())
}

/// The result is a message of its own, so that it can be forwarded without the word or any friend's name.
fn share(turn: &mut Turn, result: &DailyResult, own_link: LinkId) -> Done {
    let lang = result.lang.unwrap_or(turn.profile.settings.pack.lang());
    let game = turn.profile.settings.drawing().game_name();
    let mut lines =
        vec![phrase!("daily-share", game = game, date = result.day, language = lang), result.summary()];
    if !result.guesses.is_empty() {
        lines.push(Phrase::Guesses { missed: result.guesses.clone() });
    }
    let comparison = turn.records.compare_with_everyone(lang, result.day, result.points())?;
    if let Some(verdict) = verdict(&comparison) {
        lines.push(verdict);
    }
    let streak = turn.profile.daily.streak(turn.today());
    if streak.days > 0 {
        lines.push(phrase!("daily-share-streak", days = streak.days));
    }

    let payload = DailyLink { lang: Some(lang), sharer: Some(own_link) }.payload();
    let link = turn.link(LinkTo::Private, &payload);
    let mut keys = vec![Key::share(link.clone(), lines.clone())];
    if let Some(compare) = friends::offer(turn)? {
        keys.push(compare);
    }
    if !turn.profile.reminders.was_offered && turn.profile.settings.remind.is_none() {
        keys.push(Key::new(phrase!("key-remind-me"), Action::Run(Command::Set(Setting::Remind))));
    }
    turn.profile.reminders.was_offered = true;
    lines.push(phrase!("daily-share-link", link = link));
    turn.say(Note::from(lines).with_keys(1, keys));
    Ok(())
}

/// Compares a player with the others. Whoever beat nobody hears who did the same, as "better than 0%" would sting.
fn verdict(comparison: &Comparison) -> Option<Phrase> {
    if comparison.players < FEWEST_TO_COMPARE {
        return None;
    }
    let others = comparison.players - 1;
    let beaten = 100 * comparison.worse / others;
    let equalled = 100 * (comparison.equal - 1) / others;
    if beaten > 0 {
        Some(phrase!("daily-better", percent = beaten))
    } else if equalled > 0 {
        Some(phrase!("daily-equal", percent = equalled))
    } else {
        None
    }
}

#[test]
fn a_player_is_compared_with_the_others_once_there_are_ten() {
    let of = |players, worse, equal| verdict(&Comparison { players, worse, equal });
    assert_eq!(of(9, 8, 1), None);
    assert_eq!(of(10, 9, 1), Some(phrase!("daily-better", percent = 100u8)));
    assert_eq!(of(26, 17, 4), Some(phrase!("daily-better", percent = 68u8)));
    assert_eq!(of(11, 0, 4), Some(phrase!("daily-equal", percent = 30u8)));
    assert_eq!(of(11, 0, 1), None);
}
