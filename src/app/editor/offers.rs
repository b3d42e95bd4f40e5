//! The list that a blank opens, on the canvas and in Sentences: a few phrases, families that open, and a search.

use egui::Context;

use super::pictures::icon_of;
use crate::app::state::palette_item::PaletteItem;
use crate::app::state::phrase::{Family, Phrase, Words};
use crate::app::state::search::{Findable, is_partial, search, split_amount};
use crate::app::ui::icons;
use crate::app::ui::picker::{Choice, Fit, Picker, PickerState};
use crate::app::ui::theme::colours;
use crate::brain::{Edit, NodeId, Setting, Socket};
use crate::language::tr;
use crate::nodes::Group;
use crate::text::fold;

/// The order of what a search finds. Someone who types "eat" wants a phrase, and not the bare node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Phrase,
    /// A phrase that would leave another blank to fill, or that needs something which the world lacks.
    Unfinished,
    Join,
    OtherBlank,
    Node,
}

#[derive(Clone)]
pub struct Offer<T> {
    pub words: Words,
    /// Other words that find it.
    pub also_called: String,
    pub help: String,
    pub icon: &'static str,
    pub group: Option<Group>,
    pub rank: Rank,
    pub family: Option<Family>,
    /// Whether it is listed before anything is typed or opened.
    pub is_upfront: bool,
    pub deed: T,
}

impl<T> Offer<T> {
    pub fn new(title: &str, help: &str, icon: &'static str, deed: T) -> Self {
        Self {
            words: title.to_owned().into(),
            also_called: String::new(),
            help: help.to_owned(),
            icon,
            group: None,
            rank: Rank::Phrase,
            family: None,
            is_upfront: true,
            deed,
        }
    }

    pub fn of_item(title: &str, item: &PaletteItem, deed: T) -> Self {
        Self {
            also_called: item.also_called.clone(),
            group: item.group(),
            ..Self::new(title, &item.help, icon_of(item.picture), deed)
        }
    }

    pub fn of_phrase(phrase: &Phrase, item: &PaletteItem, deed: T) -> Self {
        let (words, family, is_upfront) = (phrase.words.clone(), phrase.family.clone(), phrase.is_upfront);
        let rank =
            if phrase.open_input.is_some() || phrase.is_idle { Rank::Unfinished } else { Rank::Phrase };
        Self { words, family, is_upfront, rank, ..Self::of_item("", item, deed) }
    }
}

pub struct Taken<T> {
    pub deed: T,
    /// The input of the phrase for which the search asked for a number, and that number.
    amount: Option<(String, f64)>,
}

impl<T> Taken<T> {
    /// The edit that adds the phrase as this node, followed by one that sets the number that was typed.
    pub fn with_amount(&self, edit: Edit, node: Option<NodeId>) -> Edit {
        let Some(((input, number), node)) = self.amount.clone().zip(node) else { return edit };
        Edit::All(vec![edit, Edit::Set(Socket::Port(node, input), Some(Setting::Number(number)))])
    }
}

enum Line<'a, T> {
    Offer(&'a Offer<T>),
    Family(&'a Family),
    Back,
}

pub struct OfferList<T> {
    pub picker: Picker,
    pub offers: Vec<Offer<T>>,
    open_family: Option<Family>,
}

impl<T: Clone> OfferList<T> {
    pub fn new(picker: Picker, offers: Vec<Offer<T>>) -> Self {
        Self { picker, offers, open_family: None }
    }

    /// `None` while it stays open, and then what was taken, if anything. `typed` is the query itself as an offer.
    pub fn show(&mut self, ctx: &Context, typed: Option<Offer<T>>) -> Option<Option<Taken<T>>> {
        let (amount, query) = match split_amount(&self.picker.query) {
            Some((amount, words)) if self.offers.iter().any(|it| it.words.amount_input().is_some()) => {
                (Some(amount), words)
            }
            _ => (None, self.picker.query.trim().to_owned()),
        };
        let (found, fit) = found(&self.offers, &query, amount.is_some());
        let typed = typed
            .filter(|typed| found.iter().all(|offer| fold(&offer.words.text()) != fold(&typed.words.text())));
        let mut lines: Vec<Line<T>> = typed.iter().chain(found).map(Line::Offer).collect();
        self.picker.fit = if typed.is_some() { Fit::Whole } else { fit };
        if lines.is_empty() {
            lines = unsearched(&self.offers, self.open_family.as_ref());
        }
        let choices: Vec<Choice> = lines.iter().map(|line| choice(ctx, line, amount)).collect();
        self.open_family = match self.picker.show(ctx, &choices) {
            PickerState::Open => return None,
            PickerState::Dismissed => return Some(None),
            PickerState::Picked(index) => match lines[index] {
                Line::Offer(offer) => {
                    let amount = offer.words.amount_input().map(str::to_owned).zip(amount);
                    return Some(Some(Taken { deed: offer.deed.clone(), amount }));
                }
                Line::Family(family) => Some(family.clone()),
                Line::Back => None,
            },
        };
        self.picker.start_again(ctx);
        None
    }
}

fn found<'a, T>(offers: &'a [Offer<T>], query: &str, has_amount: bool) -> (Vec<&'a Offer<T>>, Fit) {
    if query.is_empty() {
        return (Vec::new(), Fit::Whole);
    }
    // A join's title repeats what is in the blank, and someone who types that is after something else.
    let title = |offer: &Offer<T>| match offer.rank {
        Rank::Join => String::new(),
        _ => offer.words.text(),
    };
    let titled: Vec<(String, &Offer<T>)> = offers.iter().map(|offer| (title(offer), offer)).collect();
    let mut found = search(&titled, findable, query);
    found.retain(|it| it.1.rank != Rank::OtherBlank || !is_partial(findable(it), query));
    found.sort_by_cached_key(|it| {
        (is_partial(findable(it), query), has_amount && it.1.words.amount_input().is_none(), it.1.rank)
    });
    let fit = match found.first() {
        None => Fit::None,
        Some(best) if is_partial(findable(best), query) => Fit::Partial,
        Some(_) => Fit::Whole,
    };
    (found.into_iter().map(|(_, offer)| *offer).collect(), fit)
}

fn findable<'a, T>((title, offer): &'a (String, &Offer<T>)) -> Findable<'a> {
    Findable { title, also_called: &offer.also_called, help: &offer.help }
}

fn unsearched<'a, T>(offers: &'a [Offer<T>], open_family: Option<&Family>) -> Vec<Line<'a, T>> {
    if open_family.is_some() {
        let members = offers.iter().filter(|offer| offer.family.as_ref() == open_family);
        return members.map(Line::Offer).chain([Line::Back]).collect();
    }
    let mut lines: Vec<Line<T>> = Vec::new();
    for offer in offers {
        let is_listed =
            |family: &Family| lines.iter().any(|line| matches!(line, Line::Family(it) if *it == family));
        match &offer.family {
            _ if offer.is_upfront => lines.push(Line::Offer(offer)),
            Some(family) if !is_listed(family) => lines.push(Line::Family(family)),
            _ => {}
        }
    }
    lines
}

fn choice<T>(ctx: &Context, line: &Line<T>, amount: Option<f64>) -> Choice {
    let colours = colours(ctx);
    let (title, detail, tint, icon) = match line {
        Line::Offer(it) => (it.words.text_with(amount), it.help.as_str(), colours.group(it.group), it.icon),
        Line::Family(it) => (it.words.clone(), it.help.as_str(), colours.group(None), icon_of(it.picture)),
        Line::Back => (
            tr!("returns to the whole list" => "back").to_owned(),
            tr!("Shows the whole list again."),
            colours.field,
            icons::ARROW_LEFT,
        ),
    };
    Choice { title, detail: detail.to_owned(), tint, icon, opens: matches!(line, Line::Family(_)) }
}
