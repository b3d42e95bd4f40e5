//! Crossing two brains.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::brain::{Brain, Clause, Colour, EditError, Hierarchy};
use crate::language::crossed_name;

/// The share of each parent's rules that a child gets, on average.
const INHERITED: f64 = 0.7;

/// A child has all the experts of both parents, and a shuffle of their rules that keeps each parent's order.
/// It ends with both parents' last rules, which are what they do when nothing else applies.
pub fn breed(mother: &Brain, father: &Brain, seed: u64) -> Result<Brain, EditError> {
    let name = crossed_name(&mother.name, &father.name);
    let (mut child, mut dice) = (mother.renamed(&name), Pcg64Mcg::seed_from_u64(seed));
    let mut lines: [Vec<Clause>; 2] = [mother.clauses(), child.pool(&father.renamed(&name))?];
    let fallbacks: Vec<Clause> = lines.iter_mut().filter_map(Vec::pop).collect();
    let mut clauses: Vec<Clause> = Vec::new();
    while let left @ 1.. = lines[0].len() + lines[1].len() {
        let parent = usize::from(dice.random_range(0..left as u32) as usize >= lines[0].len());
        let clause = lines[parent].remove(0);
        clauses.extend(dice.random_bool(INHERITED).then_some(clause));
    }
    let first = usize::from(dice.random_bool(0.5));
    clauses.extend(fallbacks.iter().cycle().skip(first).take(fallbacks.len()).cloned());
    child.set_clauses(&clauses)?;
    Hierarchy::of(&child).check_limits()?;
    let blend =
        |(Colour(a), Colour(b))| Colour(std::array::from_fn(|index| u8::midpoint(a[index], b[index])));

    child.colour = mother.colour.zip(father.colour).map(blend).or(mother.colour);
    Ok(child)
}
