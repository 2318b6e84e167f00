//! Phrases into text, with Fluent.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::html;
use crate::play::{LinkTo, Phrase};
use crate::words::Lang;

const LONGEST_BAR: usize = 10;

pub(super) const SHARED: &str = include_str!("locales/shared.ftl");

/// A language's files, one for each part of the product, as one text.
macro_rules! locale {
    ($folder:literal) => {
        locale!($folder, "game", "menus", "solo", "groups", "learning", "reader", "lists", "classes", "service", "web", "desk")
    };
    ($folder:literal, $($part:literal),*) => {
        concat!($(include_str!(concat!("locales/", $folder, "/", $part, ".ftl"))),*)
    };
}

/// English is the source of the others, which are model-written.
pub(super) fn source(lang: Lang) -> &'static str {
    match lang {
        Lang::En => locale!("en"),
        Lang::Es => locale!("es"),
        Lang::Ru => locale!("ru"),
        Lang::De => locale!("de"),
        Lang::Fr => locale!("fr"),
        Lang::Pt => locale!("pt"),
        Lang::It => locale!("it"),
        Lang::Uk => locale!("uk"),
        Lang::Eu => locale!("eu"),
        Lang::Pl => locale!("pl"),
        Lang::Tr => locale!("tr"),
        Lang::Id => locale!("id"),
    }
}

type Bundle = FluentBundle<FluentResource>;

fn parse(lang: Lang) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![lang.code().parse().expect("a language tag")]);
    // Direction marks would end up in the golden sessions and in the monospace block.
    bundle.set_use_isolating(false);
    for source in [SHARED, source(lang)] {
        bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).expect("a tested locale"));
    }
    bundle
}

fn bundle(lang: Lang) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; Lang::COUNT] = [const { OnceLock::new() }; Lang::COUNT];
    BUNDLES[lang as usize].get_or_init(|| parse(lang))
}

/// Words phrases without keeping the locale in memory, as nobody may be playing in that language.
pub(crate) fn texts_once(lang: Lang, phrases: impl Iterator<Item = Phrase>) -> Vec<String> {
    let bundle = parse(lang);
    phrases.map(|phrase| worded(&bundle, &phrase, str::to_owned)).collect()
}

pub(crate) fn text(lang: Lang, phrase: &Phrase) -> String {
    worded(bundle(lang), phrase, str::to_owned)
}

/// Words a phrase with people's text passed through `verbatim`.
pub(crate) fn text_with(lang: Lang, phrase: &Phrase, verbatim: fn(&str) -> String) -> String {
    worded(bundle(lang), phrase, verbatim)
}

/// Words a phrase with people's text marked for [`html::escape`].
pub(super) fn guarded_text(lang: Lang, phrase: &Phrase) -> String {
    worded(bundle(lang), phrase, html::guard)
}

fn worded(bundle: &Bundle, phrase: &Phrase, verbatim: fn(&str) -> String) -> String {
    match phrase {
        Phrase::Message { id, args } => message(bundle, id, args, verbatim),
        Phrase::Verbatim(text) => verbatim(text),
        Phrase::Number(number) => number.to_string(),
        Phrase::Date(day) => day.to_string(),
        Phrase::Language(language) => language.own_name().to_owned(),
        Phrase::Series(parts) => {
            parts.iter().map(|part| worded(bundle, part, verbatim)).collect::<Vec<_>>().join(", ")
        }
        Phrase::Guesses { missed } => missed.iter().map(|missed| if *missed { '❌' } else { '🟩' }).collect(),
        Phrase::Bar { part, whole } => "▇".repeat((part * LONGEST_BAR).div_ceil(*whole)),
        Phrase::Link { bot, to: LinkTo::Private, payload } => format!("https://t.me/{bot}?start={payload}"),
        Phrase::Link { bot, to: LinkTo::Group, payload } => {
            format!("https://t.me/{bot}?startgroup={payload}")
        }
        Phrase::Blank => String::new(),
    }
}

fn message(bundle: &Bundle, id: &str, args: &[(&str, Phrase)], verbatim: fn(&str) -> String) -> String {
    let value = |arg: &Phrase| match arg {
        Phrase::Number(number) => FluentValue::from(number),
        other => FluentValue::from(worded(bundle, other, verbatim)),
    };
    let args: FluentArgs = args.iter().map(|(name, arg)| (*name, value(arg))).collect();
    let pattern = bundle.get_message(id).and_then(|message| message.value()).expect("a tested message id");
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.into_owned()
}
