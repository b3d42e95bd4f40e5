//! Words that are chosen from a list in place, such as `keep` or `drop`.

#[derive(Debug, PartialEq, Eq)]
pub struct Word {
    /// Saved in files, so it outlives any change of label.
    pub name: &'static str,
    pub label: &'static str,
    /// How it reads in a line of English.
    pub prose: &'static str,
    pub help: &'static str,
}

/// An enum whose variants stand for the words of a list. The first is the default.
pub trait Words: Copy {
    const LIST: &'static [Word];

    fn from_index(index: usize) -> Self;

    /// By its name in files.
    fn named(name: &str) -> Option<Self> {
        Self::LIST.iter().position(|word| word.name == name).map(Self::from_index)
    }
}

/// Declares a list: `Variant "name in files" as "label on the canvas" reads "words in a sentence": "Help."`.
macro_rules! words {
    ($visibility:vis enum $list:ident { $($variant:ident $name:literal $(as $label:literal)? $(reads $prose:literal)?: $help:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $list {
            $($variant,)*
        }

        impl $crate::nodes::words::Words for $list {
            const LIST: &'static [$crate::nodes::words::Word] = &[$($crate::nodes::words::Word {
                name: $name,
                label: [$($label,)? $name][0],
                prose: [$($prose,)? $($label,)? $name][0],
                help: $help,
            },)*];

            #[inline(always)]
            fn from_index(index: usize) -> Self {
                match index {
                    $(_ if index == Self::$variant as usize => Self::$variant,)*
                    _ => [$(Self::$variant,)*][0],
                }
            }
        }
    };
}

pub(super) use words;
