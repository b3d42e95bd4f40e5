//! The small pictures that stand for nodes and experts. How each is drawn is up to the window.

use crate::language::msg;

macro_rules! pictures {
    ($($variant:ident $name:literal => $label:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Picture {
            $($variant,)*
        }

        impl Picture {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Saved in files.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            pub fn label(self) -> &'static str {
                match self {
                    $(Self::$variant => $label.text(),)*
                }
            }
        }
    };
}

pictures! {
    Arrows "arrows" => msg!("picture" => "arrows"),
    Baby "baby" => msg!("picture" => "baby"),
    Bandage "bandage" => msg!("picture" => "bandage"),
    Book "book" => msg!("picture" => "book"),
    Calculator "calculator" => msg!("picture" => "calculator"),
    Clock "clock" => msg!("picture" => "clock"),
    Compass "compass" => msg!("picture" => "compass"),
    Dial "dial" => msg!("picture" => "dial"),
    Dice "dice" => msg!("picture" => "dice"),
    Down "down" => msg!("picture" => "down"),
    Ear "ear" => msg!("picture" => "ear"),
    Eye "eye" => msg!("picture" => "eye"),
    Food "food" => msg!("picture" => "food"),
    Footprints "footprints" => msg!("picture" => "footprints"),
    Fork "fork" => msg!("picture" => "fork"),
    Friends "friends" => msg!("picture" => "friends"),
    Fright "fright" => msg!("picture" => "fright"),
    Funnel "funnel" => msg!("picture" => "funnel"),
    Glow "glow" => msg!("picture" => "glow"),
    Grass "grass" => msg!("picture" => "grass"),
    Grid "grid" => msg!("picture" => "grid"),
    Hand "hand" => msg!("picture" => "hand"),
    Heart "heart" => msg!("picture" => "heart"),
    History "history" => msg!("picture" => "history"),
    Home "home" => msg!("picture" => "home"),
    List "list" => msg!("picture" => "list"),
    Medal "medal" => msg!("picture" => "medal"),
    Merge "merge" => msg!("picture" => "merge"),
    Minus "minus" => msg!("picture" => "minus"),
    Moon "moon" => msg!("picture" => "moon"),
    Nest "nest" => msg!("picture" => "nest"),
    Nose "nose" => msg!("picture" => "nose"),
    Pause "pause" => msg!("picture" => "pause"),
    Paw "paw" => msg!("picture" => "paw"),
    Pencil "pencil" => msg!("picture" => "pencil"),
    Pin "pin" => msg!("picture" => "pin"),
    Plug "plug" => msg!("picture" => "plug"),
    Podium "podium" => msg!("picture" => "podium"),
    Question "question" => msg!("picture" => "question"),
    Rock "rock" => msg!("picture" => "rock"),
    Ruler "ruler" => msg!("picture" => "ruler"),
    Run "run" => msg!("picture" => "run"),
    Scales "scales" => msg!("picture" => "scales"),
    Scent "scent" => msg!("picture" => "scent"),
    Shield "shield" => msg!("picture" => "shield"),
    Shrink "shrink" => msg!("picture" => "shrink"),
    Smile "smile" => msg!("picture" => "smile"),
    Spin "spin" => msg!("picture" => "spin"),
    Steps "steps" => msg!("picture" => "steps"),
    Switch "switch" => msg!("picture" => "switch"),
    Sword "sword" => msg!("picture" => "sword"),
    Tally "tally" => msg!("picture" => "tally"),
    Target "target" => msg!("picture" => "target"),
    Tree "tree" => msg!("picture" => "tree"),
    Undo "undo" => msg!("picture" => "undo"),
    Wall "wall" => msg!("picture" => "wall"),
    Warning "warning" => msg!("picture" => "warning"),
}
