//! The small pictures that stand for nodes and experts. How each is drawn is up to the window.

macro_rules! pictures {
    ($($variant:ident $name:literal,)*) => {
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
        }
    };
}

pictures! {
    Arrows "arrows",
    Baby "baby",
    Bandage "bandage",
    Book "book",
    Calculator "calculator",
    Clock "clock",
    Compass "compass",
    Dial "dial",
    Dice "dice",
    Down "down",
    Ear "ear",
    Eye "eye",
    Food "food",
    Footprints "footprints",
    Fork "fork",
    Friends "friends",
    Fright "fright",
    Funnel "funnel",
    Glow "glow",
    Grass "grass",
    Grid "grid",
    Hand "hand",
    Heart "heart",
    History "history",
    Home "home",
    List "list",
    Medal "medal",
    Merge "merge",
    Minus "minus",
    Moon "moon",
    Nest "nest",
    Nose "nose",
    Pause "pause",
    Paw "paw",
    Pencil "pencil",
    Pin "pin",
    Plug "plug",
    Podium "podium",
    Question "question",
    Rock "rock",
    Ruler "ruler",
    Run "run",
    Scales "scales",
    Scent "scent",
    Shield "shield",
    Shrink "shrink",
    Smile "smile",
    Spin "spin",
    Steps "steps",
    Switch "switch",
    Sword "sword",
    Tally "tally",
    Target "target",
    Tree "tree",
    Undo "undo",
    Wall "wall",
    Warning "warning",
}
