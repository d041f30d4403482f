//! An event that repeats every day, as an iCalendar file (RFC 5545).

use play::Day;

/// The most bytes on a line of the file.
const LONGEST_LINE: usize = 75;

pub struct Reminder<'a> {
    pub first_day: Day,
    /// As `08:00`. It has no time zone, so it follows a traveller.
    pub time: &'a str,
    pub title: &'a str,
    pub link: &'a str,
    /// Milliseconds since 1970.
    pub made: u64,
}

impl Reminder<'_> {
    /// Its id is always the same, so a calendar takes a second file as a change to the first.
    pub fn file(&self) -> String {
        let date = |day: Day| day.to_string().replace('-', "");
        let minutes = self.made % Day::MILLIS / 60_000;
        let (made, title) = (date(Day::at(self.made)), escape(self.title));
        let lines = [
            "BEGIN:VCALENDAR",
            "VERSION:2.0",
            "PRODID:-//Deduce//Daily reminder//EN",
            "BEGIN:VEVENT",
            "UID:deduce-daily-reminder",
            &format!("DTSTAMP:{made}T{:02}{:02}00Z", minutes / 60, minutes % 60),
            &format!(
                "DTSTART:{}T{}00",
                date(self.first_day),
                self.time.replace(':', "")
            ),
            "DURATION:PT10M",
            "RRULE:FREQ=DAILY",
            "TRANSP:TRANSPARENT",
            &format!("SUMMARY:{title}"),
            &format!("DESCRIPTION:{}", escape(self.link)),
            &format!("URL:{}", self.link),
            "BEGIN:VALARM",
            "ACTION:DISPLAY",
            &format!("DESCRIPTION:{title}"),
            "TRIGGER:PT0S",
            "END:VALARM",
            "END:VEVENT",
            "END:VCALENDAR",
        ];
        lines.map(fold).concat()
    }
}

fn escape(text: &str) -> String {
    let escape = |text: String, special| text.replace(special, &format!("\\{special}"));
    ['\\', ';', ','].into_iter().fold(text.to_owned(), escape)
}

/// A long line goes on after a line break and a space.
fn fold(line: &str) -> String {
    let (mut folded, mut length) = (String::new(), 0);
    for character in line.chars() {
        length += character.len_utf8();
        if length > LONGEST_LINE {
            folded += "\r\n ";
            length = 1 + character.len_utf8();
        }
        folded.push(character);
    }
    folded + "\r\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_lines_are_folded_and_special_characters_escaped() {
        let link = format!("https://example.org/a,b;{}/", "ñ".repeat(60));
        let reminder = Reminder {
            first_day: Day::FIRST,
            time: "07:30",
            title: "Deduce",
            link: &link,
            made: Day::FIRST.midnight() + 61 * 60_000,
        };
        let file = reminder.file();
        assert!(file.split("\r\n").all(|line| line.len() <= LONGEST_LINE));
        let unfolded = file.replace("\r\n ", "");
        assert!(unfolded.contains("DTSTAMP:20260101T010100Z\r\nDTSTART:20260101T073000\r\n"));
        assert!(unfolded.contains("DESCRIPTION:https://example.org/a\\,b\\;ñ"));
        assert!(unfolded.contains(&format!("URL:{link}\r\n")));
    }
}
