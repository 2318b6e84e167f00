//! The options of `/match`, which the set-up's keys hold too.

use strum::VariantArray;

use crate::play::protocol::{MatchRules, MatchStyle, Phrase, phrase};
use crate::play::turn::Turn;

pub(super) const TEAMS: &str = "teams";
pub(super) const NO_TEAMS: &str = "solo";

pub(super) fn style_label(style: MatchStyle) -> Phrase {
    phrase!("style", name = <&str>::from(style))
}

pub(super) fn read(turn: &Turn, options: &str) -> Result<MatchRules, Phrase> {
    let mut rules = MatchRules::USUAL;
    let options = options.to_lowercase();
    for option in options.split(|c: char| c == ',' || c.is_whitespace()).filter(|option| !option.is_empty()) {
        choose(turn, &mut rules, option)?;
    }
    Ok(rules)
}

/// Applies one of `10`, `race`, `60s` and `teams`. A word may also be typed as its key shows it.
pub(super) fn choose(turn: &Turn, rules: &mut MatchRules, option: &str) -> Result<(), Phrase> {
    let is_named = |name: &str, label: Phrase| {
        option == name || option == (turn.wording)(turn.lang(), &label).to_lowercase()
    };
    let style = MatchStyle::VARIANTS.iter().find(|style| is_named((**style).into(), style_label(**style)));
    if let Some(style) = style {
        rules.style = *style;
    } else if let Some(number) = option.strip_suffix(['s', 'с'])
        && let Ok(seconds) = number.parse()
        && MatchRules::SECONDS.contains(&seconds)
    {
        rules.seconds = seconds;
    } else if let Ok(words) = option.parse()
        && MatchRules::WORDS.contains(&words)
    {
        rules.words = words;
    } else if is_named(TEAMS, phrase!("key-teams")) {
        rules.teams = true;
    } else if option == NO_TEAMS {
        rules.teams = false;
    } else {
        return Err(phrase!("match-usage"));
    }
    Ok(())
}
