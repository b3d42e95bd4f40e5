//! When something was changed, as a child would say it.

use chrono::{DateTime, Datelike, Local, Utc};

pub fn when(then: DateTime<Utc>, now: DateTime<Utc>) -> String {
    let (then, now) = (then.with_timezone(&Local), now.with_timezone(&Local));
    let (minutes, days) = ((now - then).num_minutes(), (now.date_naive() - then.date_naive()).num_days());
    let time = then.format("%H:%M");
    match (minutes, days) {
        (0, _) if (now - then).num_seconds() >= 10 => {
            format!("{} seconds ago", (now - then).num_seconds() / 10 * 10)
        }
        (0, _) => "Just now".to_owned(),
        (1, _) => "A minute ago".to_owned(),
        (2..60, _) => format!("{minutes} minutes ago"),
        (_, 0) => format!("Today at {time}"),
        (_, 1) => format!("Yesterday at {time}"),
        (_, 2..7) => format!("{} at {time}", then.format("%A")),
        _ if then.year() == now.year() => then.format("%-d %B").to_string(),
        _ => then.format("%-d %B %Y").to_string(),
    }
}

#[cfg(test)]
mod tests {
    use chrono::{TimeDelta, TimeZone};

    use super::*;

    #[test]
    fn a_date_is_as_exact_as_its_age_needs() {
        let now = Local.with_ymd_and_hms(2027, 1, 20, 14, 30, 0).unwrap().to_utc();
        let said = [0, 1, 59, 120, 900, 3 * 1440, 10 * 1440, 30 * 1440]
            .map(|ago| when(now - TimeDelta::minutes(ago), now));
        let expected = [
            "Just now",
            "A minute ago",
            "59 minutes ago",
            "Today at 12:30",
            "Yesterday at 23:30",
            "Sunday at 14:30",
            "10 January",
            "21 December 2026",
        ];
        assert_eq!(said, expected);
    }
}
