//! Sums up one figure from each of many seeds.

use petworld::internal::sim::mean;

pub fn average(amounts: &[f64]) -> f64 {
    mean(amounts.iter().copied()).unwrap_or(f64::NAN)
}

/// The median, then the least and the most.
pub fn spread(amounts: impl Iterator<Item = f64>, decimals: usize) -> String {
    let mut sorted: Vec<f64> = amounts.collect();
    sorted.sort_by(f64::total_cmp);
    match (sorted.get(sorted.len() / 2), sorted.first(), sorted.last()) {
        (Some(median), Some(least), Some(most)) => {
            format!("{median:.decimals$} ({least:.decimals$} to {most:.decimals$})")
        }
        _ => "nothing".to_owned(),
    }
}
