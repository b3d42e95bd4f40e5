//! Brains of any size, laid out in a grid, in which every node has a say in what the pet does.

use petworld::internal::brain::Brain;
use petworld::internal::files;

use crate::Outcome;

/// Ten nodes to a cluster. The last merges its own advice with that of the cluster before.
pub fn with_nodes(count: u32) -> Outcome<Brain> {
    let across = (f64::from(count) / 10.0).sqrt().ceil() as u32;
    let (mut nodes, mut layout) = (String::new(), String::new());
    for cluster in 0..count / 10 {
        let id = |offset: u32| cluster * 10 + offset;
        let before = if cluster == 0 { id(9) } else { id(0) };
        let lines = [
            r#""see", {}"#.to_owned(),
            format!(r#""filter", {{"ranking": Wire({}), "than": Number({})}}"#, id(1), 6 + cluster),
            r#""moves", {}"#.to_owned(),
            format!(r#""weight", {{"ranking": Wire({}), "to": Wire({})}}"#, id(3), id(2)),
            r#""feel", {}"#.to_owned(),
            format!(r#""compare", {{"value": Wire({}), "than": Number({})}}"#, id(5), cluster % 40),
            r#""can", {}"#.to_owned(),
            format!(r#""weight", {{"ranking": Wire({}), "by": Word("chance")}}"#, id(3)),
            format!(
                r#""rules", {{"when 1": Wire({}), "then 1": Wire({}), "then 2": Wire({})}}"#,
                id(6),
                id(7),
                id(4)
            ),
            format!(
                r#""merge", {{"ranking 1": Wire({}), "ranking 2": Wire({}), "ranking 3": Wire({before})}}"#,
                id(9),
                id(8)
            ),
        ];
        for (line, offset) in lines.iter().zip(0..) {
            let (x, y) = (cluster % across * 4 + offset / 3, cluster / across * 3 + offset % 3);
            nodes += &format!("{}: Node({line}),", id(offset + 1));
            layout += &format!("{}: ({}, {}),", id(offset + 1), x * 220, y * 170);
        }
    }
    let text = format!(
        r#"Brain(format: 1, name: "Big", top: "Brain", experts: {{"Brain": (says: {count}, nodes: {{{nodes}}})}}, layout: {{{layout}}})"#
    );
    Ok(files::read_brain("big", &text)?.brain)
}
