//! The names of languages, packs, topics and the like, as typed and as stored.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::engine::Alphabet;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Lang {
    #[default]
    En,
    Es,
    Ru,
    De,
    Fr,
    Pt,
    It,
    Uk,
    Eu,
    Pl,
    Tr,
    Id,
}

impl Lang {
    pub(crate) const COUNT: usize = Self::VARIANTS.len();

    /// Reads a tag such as `pt-BR`.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        tag.split(['-', '_']).next()?.to_lowercase().parse().ok()
    }

    pub(crate) fn code(self) -> &'static str {
        self.into()
    }

    pub(crate) fn own_name(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::Es => "Español",
            Self::Ru => "Русский",
            Self::De => "Deutsch",
            Self::Fr => "Français",
            Self::Pt => "Português (Brasil)",
            Self::It => "Italiano",
            Self::Uk => "Українська",
            Self::Eu => "Euskara",
            Self::Pl => "Polski",
            Self::Tr => "Türkçe",
            Self::Id => "Bahasa Indonesia",
        }
    }

    pub(crate) fn english_name(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::Es => "Spanish",
            Self::Ru => "Russian",
            Self::De => "German",
            Self::Fr => "French",
            Self::Pt => "Portuguese",
            Self::It => "Italian",
            Self::Uk => "Ukrainian",
            Self::Eu => "Basque",
            Self::Pl => "Polish",
            Self::Tr => "Turkish",
            Self::Id => "Indonesian",
        }
    }

    pub(crate) fn alphabet(self) -> Alphabet {
        match self {
            Self::En | Self::Fr | Self::Pt | Self::It => Alphabet::Latin,
            Self::Es | Self::Eu => Alphabet::Spanish,
            Self::De => Alphabet::German,
            Self::Ru => Alphabet::Russian,
            Self::Uk => Alphabet::Ukrainian,
            Self::Pl => Alphabet::Polish,
            Self::Tr => Alphabet::Turkish,
            Self::Id => Alphabet::Indonesian,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub(crate) enum PackId {
    Classic,
    Language(Lang),
}

impl PackId {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Lang::VARIANTS.iter().copied().map(Self::Language).chain([Self::Classic])
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Language(lang) => lang.code(),
        }
    }

    pub(crate) fn lang(self) -> Lang {
        match self {
            Self::Classic => Lang::En,
            Self::Language(lang) => lang,
        }
    }
}

impl From<Lang> for PackId {
    fn from(lang: Lang) -> Self {
        Self::Language(lang)
    }
}

impl FromStr for PackId {
    type Err = strum::ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        if name == "classic" { Ok(Self::Classic) } else { name.parse().map(Self::Language) }
    }
}

impl TryFrom<String> for PackId {
    type Error = strum::ParseError;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}

impl From<PackId> for &str {
    fn from(pack: PackId) -> Self {
        pack.name()
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Topic {
    Animals,
    Plants,
    Nature,
    Body,
    Health,
    Food,
    Home,
    Clothes,
    Tools,
    City,
    Travel,
    People,
    Jobs,
    School,
    Sport,
    Arts,
    Science,
    Time,
    Feelings,
    Talk,
    Movement,
    Money,
    Numbers,
    Colors,
}

impl Topic {
    /// Reads a stored topic. One that the packs no longer have, such as `actions`, is read as none.
    pub(crate) fn stored<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Self>, D::Error> {
        let name = Option::<String>::deserialize(from)?;
        Ok(name.and_then(|name| name.parse().ok()))
    }
}

/// A part of speech.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Part {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Pronoun,
    Preposition,
    Conjunction,
    Number,
    /// A greeting, or a little word such as `not` that grammars class in different ways. Players are not told of it.
    Other,
}

/// When a learner meets a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Stage {
    A1,
    A2,
    B1,
    B2,
}

impl Stage {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::A1 => "A1",
            Self::A2 => "A2",
            Self::B1 => "B1",
            Self::B2 => "B2",
        }
    }
}
