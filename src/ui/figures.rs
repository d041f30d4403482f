//! Cards, numbers and charts.

use leptos::prelude::*;

#[component]
pub fn Card(heading: String, children: Children) -> impl IntoView {
    view! {
        <section class="card">
            <h2>{heading}</h2>
            {children()}
        </section>
    }
}

/// Large numbers, each over its name: `(value, name)`.
#[component]
pub fn Figures(items: Vec<(String, String)>) -> impl IntoView {
    let figure = |(value, name)| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    view! { <dl class="figures">{items.into_iter().map(figure).collect_view()}</dl> }
}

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

/// Horizontal bars under a caption, once any has a length. A screen reader gets them as a list of names and values.
#[component]
pub fn BarChart(
    caption: String,
    bars: Vec<Bar>,
    /// Makes each bar a button.
    #[prop(optional, into)]
    on_choose: Option<Callback<(usize,)>>,
) -> impl IntoView {
    let longest = bars.iter().fold(1, |longest, bar| bar.value.max(longest));
    let bar = move |(index, bar): (usize, Bar)| {
        let width = format!("{}%", u64::from(bar.value) * 100 / u64::from(longest));
        let drawn = view! {
            <span class:highlighted=bar.highlighted style:width=width>
                {bar.text}
            </span>
        };
        let value = match on_choose {
            None => drawn.into_any(),
            Some(choose) => view! {
                <button type="button" on:click=move |_| choose.run((index,))>
                    {drawn}
                </button>
            }
            .into_any(),
        };
        view! {
            <dt>{bar.name}</dt>
            <dd>{value}</dd>
        }
    };
    bars.iter().any(|bar| bar.value > 0).then(|| {
        view! {
            <figure class="chart">
                <figcaption class="caption">{caption}</figcaption>
                <dl>{bars.into_iter().enumerate().map(bar).collect_view()}</dl>
            </figure>
        }
    })
}
