//! The rules' enums can grow, so the compiler cannot say when a value lacks its words.

use crate::table::*;
use present::{Named, terms};

#[test]
fn every_mode_and_all_that_it_plays_has_a_name() {
    for &mode in TravelMode::ALL {
        let rules = mode.rules();
        assert!(!mode.name().is_empty() && !terms::mode_line(mode).is_empty(), "{mode:?}");
        for step in rules.steps {
            assert!(!step.name().is_empty(), "{step:?}");
            assert!(step.bonus().is_none_or(|bonus| !bonus.name().is_empty()), "{step:?}");
            assert!(step.job().is_none_or(|job| !terms::job_verb(job).is_empty()), "{step:?}");
        }
        let hardships = present::leg::hardships(Shortage { food: 1, water: 1 }, Game::in_forest(mode).now());
        assert!(hardships.iter().all(|choice| !choice.label.is_empty()), "{mode:?}");
    }
    assert!(rules::Ground::ALL.iter().all(|ground| !ground.name().is_empty()));
    assert!(Hour::ALL.iter().all(|hour| !hour.name().is_empty()));
}

/// `page/start.js` hands the app the name that the button shows.
#[test]
fn the_start_screen_offers_every_mode_in_its_own_words() {
    let page = include_str!("../../../../index.html");
    assert_eq!(page.matches("aria-pressed=").count(), TravelMode::ALL.len());
    for &mode in TravelMode::ALL {
        let button = page.split("<button").find(|button| button.contains(&format!("<b>{}</b>", mode.name())));
        assert!(button.is_some_and(|button| button.contains(terms::mode_line(mode))), "{mode:?}");
    }
}
