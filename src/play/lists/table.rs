//! A list as a table, which the page shows in place of the notes about it.

use anyhow::Result;

use super::entries::A_PAGE;
use crate::play::profile::fingerprint;
use crate::play::protocol::{Action, ListAction, ListTable, ListView, Page, TablePage, TableRow};
use crate::play::records::Lists;

/// A table's page is several of the chat's, so that both are turned by the same keys.
const PAGES_AS_ONE: usize = 5;
pub(super) const ROWS_A_PAGE: usize = PAGES_AS_ONE * A_PAGE;

pub(in crate::play) fn read(records: &mut dyn Lists, view: Box<ListView>) -> Result<ListTable> {
    let page = Page::new(view.place / ROWS_A_PAGE, ROWS_A_PAGE, view.size);
    let action = |action: ListAction| Action::List(view.list.clone(), action);
    let mut rows = Vec::new();
    for (item, place) in records.entries(&view.list, page.places())?.into_iter().zip(page.places()) {
        let remove = action(ListAction::AskToDrop(place, fingerprint(&item.word)));
        rows.push(TableRow { place, item, remove });
    }
    let open = |number: usize| action(ListAction::Words(number * PAGES_AS_ONE));
    let turning = page.keys(open);
    let mut pages = Vec::new();
    for number in 0..page.count {
        pages.push(TablePage {
            places: Page::new(number, ROWS_A_PAGE, view.size).places(),
            opens: open(number),
        });
    }
    Ok(ListTable { view, rows, turning, pages })
}
