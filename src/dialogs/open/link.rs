//! A Waymark link that was pasted, or that came in a file.

use super::confirm::Section;
use crate::components::{Button, GmLinkOffer, Item, Warning};
use crate::services::{Route, Screen, use_dialogs, use_router};
use leptos::prelude::*;
use store::link::{Link, read_link};

#[component]
pub fn LinkPreview(text: String) -> impl IntoView {
    let dialogs = use_dialogs();
    let router = use_router();
    match read_link(&text) {
        Ok(Link::Gm(offered)) => {
            let section = Section::new();
            view! {
                <div class="stack" hidden=move || section.is_finished()>
                    <GmLinkOffer offered=*offered on_added=move |screen: Screen| section.finish(screen) />
                </div>
            }
            .into_any()
        }
        Ok(Link::Player(view)) => {
            let fragment: String = text[text.rfind("#/").unwrap_or(0)..].split_whitespace().collect();
            let show = move || {
                dialogs.close_all();
                router.visit(Route::of(&fragment));
            };
            view! {
                <Item name=view.title detail=format!("A player link from day {}.", view.day)>
                    <Button class="primary" on_tap=show>
                        "Show it"
                    </Button>
                </Item>
            }
            .into_any()
        }
        Err(why) => view! { <Warning>{why.to_string()}</Warning> }.into_any(),
    }
}
