//! A brain file's own types.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::Format;
use super::WorldName;
use super::fields::{Finite, Name, Unique, word_among};
use crate::brain::{Colour, Cue, Dial, EditError, Figure, Garment};
use crate::language::{msg, tr};
use crate::nodes::Picture;
use crate::world::{Build, Diet};

#[derive(Deserialize)]
#[serde(rename = "Brain", deny_unknown_fields)]
pub(super) struct BrainText {
    #[serde(rename = "format")]
    _format: Format,
    pub name: String,
    #[serde(default)]
    pub author: String,
    pub colour: Option<ColourText>,
    pub body: Option<BodyText>,
    pub made_in: Option<WorldName>,
    pub top: Name,
    pub next_id: Option<u32>,
    #[serde(default)]
    pub dials: Unique<Name, DialText>,
    pub experts: Unique<Name, ExpertText>,
    #[serde(default)]
    pub layout: Unique<u32, PositionText>,
    #[serde(default)]
    pub answers: Unique<Name, PositionText>,
    #[serde(default)]
    pub notes: Unique<Name, Vec<NoteText>>,
}

#[derive(Deserialize)]
#[serde(rename = "Expert", deny_unknown_fields)]
pub(super) struct ExpertText {
    #[serde(default)]
    pub note: String,
    pub cue: Option<CueText>,
    #[serde(default)]
    pub phrase: String,
    #[serde(default)]
    pub opposite: String,
    #[serde(default)]
    pub voice: String,
    #[serde(default)]
    pub also_called: String,
    pub picture: Option<PictureText>,
    pub says: Option<u32>,
    #[serde(default)]
    pub nodes: Unique<u32, NodeText>,
    #[serde(default)]
    pub labels: Unique<u32, String>,
    #[serde(default)]
    pub off: BTreeSet<u32>,
    #[serde(default)]
    pub rows_off: Unique<u32, BTreeSet<u32>>,
}

pub(super) type PortsText = Unique<Name, SettingText>;
pub(super) type PositionText = (Finite, Finite);

#[derive(Deserialize)]
pub(super) enum NodeText {
    Node(Name, PortsText),
    Expert(Name, PortsText),
}

#[derive(Deserialize)]
pub(super) enum SettingText {
    Wire(u32),
    Number(Finite),
    Word(String),
}

#[derive(Deserialize)]
#[serde(rename = "Note", deny_unknown_fields)]
pub(super) struct NoteText {
    pub at: PositionText,
    pub text: String,
}

#[derive(Deserialize)]
#[serde(rename = "Dial", deny_unknown_fields)]
pub(super) struct DialFields {
    pub value: Finite,
    pub min: Finite,
    pub max: Finite,
    pub varies: Option<Finite>,
    pub stream: Option<u32>,
}

#[derive(Deserialize)]
#[serde(try_from = "DialFields")]
pub(super) struct DialText(pub Dial);

impl TryFrom<DialFields> for DialText {
    type Error = String;

    fn try_from(fields: DialFields) -> Result<Self, Self::Error> {
        let dial = Dial {
            varies: fields.varies.map_or(0.0, |varies| varies.0),
            stream: fields.stream,
            ..Dial::new(fields.value.0, fields.min.0, fields.max.0)
        };
        if dial.varies < 0.0 {
            Err(tr!(
                "A dial's \"{field}\" is how far a baby may differ either way. Make it 0 or more.",
                field = "varies"
            ))
        } else if dial.is_sound() {
            Ok(Self(dial))
        } else {
            Err(tr!(
                "A dial's {value} must lie between its {min} and its {max}.",
                value = "value",
                min = "min",
                max = "max"
            ))
        }
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct ColourText(pub Colour);

impl TryFrom<String> for ColourText {
    type Error = String;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.trim().strip_prefix('#').filter(|digits| digits.len() == 6);
        let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let number =
            number.ok_or_else(|| tr!("A colour is written like {example}.", example = "\"#e08a1e\""))?;
        let [_, channels @ ..] = number.to_be_bytes();
        Ok(Self(Colour(channels)))
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct CueText(pub Cue);

impl TryFrom<String> for CueText {
    type Error = String;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        word_among(msg!("There is no cue called \"{name}\"."), &text, &Cue::ALL, Cue::name).map(Self)
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct PictureText(pub Picture);

impl TryFrom<String> for PictureText {
    type Error = String;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        word_among(msg!("There is no picture called \"{name}\"."), &text, Picture::ALL, Picture::name)
            .map(Self)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Body", deny_unknown_fields)]
pub(super) struct BodyText {
    pub sight: Option<FactorText>,
    pub speed: Option<FactorText>,
    pub sight_varies: Option<VariationText>,
    pub speed_varies: Option<VariationText>,
    pub eats: Option<DietText>,
    pub figure: Option<FigureText>,
    #[serde(default)]
    pub wears: Vec<GarmentText>,
}

impl BodyText {
    pub fn build(&self) -> Build {
        Build {
            sight: self.sight.map_or(Build::USUAL.sight, |it| it.0),
            speed: self.speed.map_or(Build::USUAL.speed, |it| it.0),
            sight_varies: self.sight_varies.map_or(0.0, |it| it.0),
            speed_varies: self.speed_varies.map_or(0.0, |it| it.0),
            eats: self.eats.map(|it| it.0).unwrap_or_default(),
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct VariationText(f64);

impl TryFrom<f64> for VariationText {
    type Error = &'static str;

    fn try_from(amount: f64) -> Result<Self, Self::Error> {
        let message =
            tr!("This is how far a baby's body may differ either way. Give it a number from 0 to 4.");
        if Build::FACTORS.contains(&amount) { Ok(Self(amount)) } else { Err(message) }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct DietText(Diet);

impl TryFrom<String> for DietText {
    type Error = String;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        word_among(msg!("There is no food called \"{name}\"."), &text, &Diet::ALL, Diet::name).map(Self)
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct FactorText(pub f64);

impl TryFrom<f64> for FactorText {
    type Error = EditError;

    fn try_from(factor: f64) -> Result<Self, Self::Error> {
        if Build::FACTORS.contains(&factor) { Ok(Self(factor)) } else { Err(EditError::UnsoundBuild) }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct FigureText(pub Figure);

impl TryFrom<String> for FigureText {
    type Error = String;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        word_among(msg!("There is no figure called \"{name}\"."), &text, &Figure::ALL, Figure::name).map(Self)
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct GarmentText(pub Garment);

impl TryFrom<String> for GarmentText {
    type Error = String;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        word_among(msg!("There is no thing to wear called \"{name}\"."), &text, &Garment::ALL, Garment::name)
            .map(Self)
    }
}
