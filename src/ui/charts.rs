use super::dom::{El, el};

/// One bar of a chart.
pub struct Bar {
    pub name: String,
    pub value: u32,
    /// The value as it is written on the bar.
    pub text: String,
    pub highlighted: bool,
}

impl Bar {
    pub fn count(name: String, count: usize) -> Self {
        Self {
            name,
            value: count as u32,
            text: count.to_string(),
            highlighted: false,
        }
    }
}

/// Horizontal bars under a caption. A screen reader gets them as a list of names and values.
pub fn bar_chart(key: &str, bars: &[Bar]) -> El {
    let longest = bars.iter().fold(1, |longest, bar| bar.value.max(longest));
    let list = el("dl");
    for bar in bars {
        let fill = el(if bar.highlighted {
            "span.highlighted"
        } else {
            "span"
        })
        .text(&bar.text);
        let width = u64::from(bar.value) * 100 / u64::from(longest);
        fill.set_style("width", &format!("{width}%"));
        list.push(el("dt").text(&bar.name));
        list.push(el("dd").child(fill));
    }
    el("figure.chart")
        .child(el("figcaption.caption").t(key))
        .child(list)
}
