//! When something was changed, as a child would say it.

use chrono::{DateTime, Datelike, Local, TimeDelta, Utc, Weekday};

use crate::language::{Message, msg, tr, tr_n};

const MONTHS: [Message; 12] = [
    msg!("in a date: 10 January" => "January"),
    msg!("in a date: 10 January" => "February"),
    msg!("in a date: 10 January" => "March"),
    msg!("in a date: 10 January" => "April"),
    msg!("in a date: 10 January" => "May"),
    msg!("in a date: 10 January" => "June"),
    msg!("in a date: 10 January" => "July"),
    msg!("in a date: 10 January" => "August"),
    msg!("in a date: 10 January" => "September"),
    msg!("in a date: 10 January" => "October"),
    msg!("in a date: 10 January" => "November"),
    msg!("in a date: 10 January" => "December"),
];

pub fn when(then: DateTime<Utc>, now: DateTime<Utc>) -> String {
    // A damaged record may hold a date so near the calendar's end that it has no local time.
    let margin = TimeDelta::days(2);
    let then = then.clamp(DateTime::<Utc>::MIN_UTC + margin, DateTime::<Utc>::MAX_UTC - margin);
    let (then, now) = (then.with_timezone(&Local), now.with_timezone(&Local));
    let (minutes, days) = ((now - then).num_minutes(), (now.date_naive() - then.date_naive()).num_days());
    let (time, day, month) = (then.format("%H:%M"), then.day(), MONTHS[then.month0() as usize]);
    match (minutes, days) {
        (0, _) if (now - then).num_seconds() >= 10 => {
            let count = (now - then).num_seconds() / 10 * 10;
            tr_n!("A second ago", "{count} seconds ago", count)
        }
        (0, _) => tr!("Just now").to_owned(),
        (1..60, _) => tr_n!("A minute ago", "{count} minutes ago", count = minutes),
        (_, 0) => tr!("Today at {time}", time),
        (_, 1) => tr!("Yesterday at {time}", time),
        (_, 2..7) => tr!("{weekday} at {time}", weekday = weekday(then.weekday()), time),
        _ if then.year() == now.year() => tr!("a date" => "{day} {month}", day, month),
        _ => tr!("a date" => "{day} {month} {year}", day, month, year = then.year()),
    }
}

fn weekday(day: Weekday) -> &'static str {
    match day {
        Weekday::Mon => tr!("starts: Monday at 14:30" => "Monday"),
        Weekday::Tue => tr!("starts: Monday at 14:30" => "Tuesday"),
        Weekday::Wed => tr!("starts: Monday at 14:30" => "Wednesday"),
        Weekday::Thu => tr!("starts: Monday at 14:30" => "Thursday"),
        Weekday::Fri => tr!("starts: Monday at 14:30" => "Friday"),
        Weekday::Sat => tr!("starts: Monday at 14:30" => "Saturday"),
        Weekday::Sun => tr!("starts: Monday at 14:30" => "Sunday"),
    }
}

#[cfg(test)]
mod tests {
    use chrono::TimeZone;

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
