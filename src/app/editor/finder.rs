//! Finds a node anywhere in the brain.

use egui::{Context, vec2};

use crate::app::common::value_view::summary;
use crate::app::state::request::{Request, Requests};
use crate::app::state::search::in_both_languages;
use crate::app::state::session::Session;
use crate::app::ui::picker::{Choice, Picker, PickerState};
use crate::app::ui::theme::colours;
use crate::brain::NodeId;
use crate::language::{localised, tr};
use crate::text::fold;

pub struct Finder(Picker);

impl Finder {
    const MOST_LISTED: usize = 100;

    pub fn new(ctx: &Context) -> Self {
        Self(Picker::new(tr!("Find in this brain…"), ctx.content_rect().center_top() + vec2(-220.0, 100.0)))
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, session: &Session, requests: &mut Requests) -> bool {
        let query = fold(&self.0.query);
        let nodes = session
            .brain()
            .experts
            .iter()
            .flat_map(|(name, expert)| expert.nodes.iter().map(move |(id, node)| (name, *id, node)));
        let matching = nodes.filter_map(|(expert, id, node)| {
            let title =
                || node.label.as_deref().map_or_else(|| summary(node), |label| localised(label).into_owned());
            let words = || format!("{} {}", title(), summary(node));
            let icon = super::pictures::icon_of(session.brain().picture_of(node));
            // The number is how the command line names a node in a problem.
            let folded = fold(&format!("{} #{id}", in_both_languages(words)));
            let tint = colours(ctx).group(node.kind().map(|kind| kind.group));
            let is_match = query.split(' ').all(|word| {
                if word.starts_with('#') { folded.ends_with(word) } else { folded.contains(word) }
            });
            is_match.then(|| {
                (
                    (expert, id),
                    Choice {
                        title: tr!("{node}, in {expert}", node = title(), expert = localised(expert)),
                        detail: summary(node),
                        tint,
                        icon,
                        opens: false,
                    },
                )
            })
        });
        let (homes, choices): (Vec<(&String, NodeId)>, Vec<Choice>) =
            matching.take(Self::MOST_LISTED).unzip();
        let outcome = self.0.show(ctx, &choices);
        if let PickerState::Picked(index) = outcome {
            let (expert, node) = homes[index];
            requests.push(Request::Show(session.place_of(expert), Some(node)));
        }
        matches!(outcome, PickerState::Open)
    }
}
