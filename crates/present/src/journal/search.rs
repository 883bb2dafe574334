//! Finding words in the whole journal.

use super::{PageView, page_view};
use crate::{titles, words};
use campaign::{Campaign, Library};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    /// The latest first, each with only the lines that match.
    pub pages: Vec<PageView>,
    /// There were more pages than were asked for.
    pub has_more: bool,
}

/// A tablet's keyboard may type either kind of quotation mark.
fn folded(text: &str) -> String {
    words::lower(text).replace(['‘', '’'], "'").replace(['“', '”'], "\"")
}

/// A line matches if every word is in it or in its page's heading.
pub fn search(campaign: &Campaign, typed: &str, most: usize, library: &Library) -> Found {
    let state = campaign.state();
    let wanted = folded(typed);
    let matching = campaign.pages_within(0..usize::MAX, library).into_iter().rev().filter_map(|(number, page)| {
        let mut view = page_view(number, &page, state);
        view.lines.retain(|line| {
            let text = folded(&[view.heading.as_str(), &line.title, &line.text].join(" "));
            wanted.split_whitespace().all(|word| text.contains(word))
        });
        let journey = state.past.iter().find(|past| past.pages.contains(&number)).map(titles::past);
        view.heading = words::joined(&[journey.unwrap_or_default(), view.heading], " · ");
        (!view.lines.is_empty()).then_some(view)
    });
    let mut pages: Vec<PageView> = matching.take(most + 1).collect();
    let has_more = pages.len() > most;
    pages.truncate(most);
    Found { pages, has_more }
}
