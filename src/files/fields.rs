//! Field types that report what ron would let pass: repeated keys and numbers that are not finite.

use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;
use std::str::FromStr;

use indexmap::IndexMap;
use serde::de::{self, MapAccess};
use serde::{Deserialize, Deserializer};

use super::guess_or;
use crate::language::{Message, msg, tr};
use crate::text::{fold, nearest, one_of};
use crate::world::Base;

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Finite(pub f64);

impl TryFrom<f64> for Finite {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        if number.is_finite() {
            Ok(Self(number))
        } else {
            Err(tr!("This is not a finite number. Use one such as 2.5."))
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct BaseText(pub Base);

impl TryFrom<String> for BaseText {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        word_among(msg!("There is no built-in world called \"{name}\"."), &name, &Base::ALL, Base::name)
            .map(Self)
    }
}

/// A string that is read by its type's own parser.
pub(super) struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err: fmt::Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(de::Error::custom)
    }
}

/// The choice that goes by the typed name. If none does, the error is `refusal` with its `{name}` filled in,
/// and then which there are.
pub(super) fn word_among<T: Copy>(
    refusal: Message,
    typed: &str,
    choices: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    choices.iter().copied().find(|choice| name(*choice) == fold(typed)).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().copied().map(name).collect();
        format!("{} {}", refusal.with(&[("name", &typed)]), advice_among(typed, &names))
    })
}

/// What to write in place of a word that is none of these.
pub(super) fn advice_among(typed: &str, known: &[&str]) -> String {
    guess_or(&nearest(typed, known.iter().copied()), tr!("Use {names}.", names = one_of(known)))
}

/// A map, in the order of the file, in which no key comes twice.
pub(super) struct Unique<K, V>(pub IndexMap<K, V>);

impl<K, V> Default for Unique<K, V> {
    fn default() -> Self {
        Self(IndexMap::new())
    }
}

pub(super) fn given_twice(key: impl fmt::Debug) -> String {
    tr!("{name} is given twice. Remove one, or change it.", name = format!("{key:?}"))
}

impl<'de, K, V> Deserialize<'de> for Unique<K, V>
where
    K: Deserialize<'de> + Eq + Hash + fmt::Debug,
    V: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(UniqueVisitor(PhantomData))
    }
}

struct UniqueVisitor<K, V>(PhantomData<(K, V)>);

impl<'de, K, V> de::Visitor<'de> for UniqueVisitor<K, V>
where
    K: Deserialize<'de> + Eq + Hash + fmt::Debug,
    V: Deserialize<'de>,
{
    type Value = Unique<K, V>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a list in { curly brackets }")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut map: IndexMap<K, V> = IndexMap::new();
        while let Some(key) = entries.next_key::<K>()? {
            if map.contains_key(&key) {
                return Err(de::Error::custom(given_twice(key)));
            }
            map.insert(key, entries.next_value()?);
        }
        Ok(Unique(map))
    }
}

/// A name as it was typed. Two that differ only in letter case or spaces are the same name.
#[derive(Deserialize)]
#[serde(from = "String")]
pub(super) struct Name {
    pub typed: String,
    pub folded: String,
}

impl From<String> for Name {
    fn from(typed: String) -> Self {
        Self { folded: fold(&typed), typed }
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.folded.hash(state);
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.typed.fmt(out)
    }
}
