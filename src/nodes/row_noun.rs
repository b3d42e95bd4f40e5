//! What the rows of a node are called.

use crate::language::tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowNoun {
    #[default]
    Row,
    Rule,
    Option,
    Part,
}

impl RowNoun {
    /// "Rule 2".
    pub fn title(self, number: u32) -> String {
        match self {
            Self::Row => tr!("Row {number}", number),
            Self::Rule => tr!("Rule {number}", number),
            Self::Option => tr!("Option {number}", number),
            Self::Part => tr!("Part {number}", number),
        }
    }

    /// The words on the button that adds one.
    pub fn adding(self) -> &'static str {
        match self {
            Self::Row => tr!("add a row"),
            Self::Rule => tr!("add a rule"),
            Self::Option => tr!("add an option"),
            Self::Part => tr!("add a part"),
        }
    }

    /// What a screen reader calls a row of a numbered line.
    pub fn title_in_line(self, line: usize, number: u32) -> String {
        match self {
            Self::Row => tr!("Line {line}, row {number}", line, number),
            Self::Rule => tr!("Line {line}, rule {number}", line, number),
            Self::Option => tr!("Line {line}, option {number}", line, number),
            Self::Part => tr!("Line {line}, part {number}", line, number),
        }
    }

    /// What a screen reader calls that line's button.
    pub fn adding_in_line(self, line: usize) -> String {
        match self {
            Self::Row => tr!("Line {line}, add a row", line),
            Self::Rule => tr!("Line {line}, add a rule", line),
            Self::Option => tr!("Line {line}, add an option", line),
            Self::Part => tr!("Line {line}, add a part", line),
        }
    }
}
