//! What is done beside the commits, on a connection of its own: a task, and the content of a file or a full view.

use anyhow::Result;

use crate::play::classes::held_answers;
use crate::play::learning::anki;
use crate::play::lists::{files, table, worker};
use crate::play::protocol::{
    Attachment, Document, Fact, FullContent, FullView, Reply, ReportRequest, Task, Time,
};
use crate::play::records::{Marking, Reports, Results, Reviews, Uploads};
use crate::play::reports::{csv, gradebook, grid, message};
use crate::words::Lang;

pub(crate) enum TaskOutcome {
    /// The event that waits is decided again with this.
    Fact(Fact),
    Replies {
        lang: Lang,
        replies: Vec<Reply>,
    },
}

/// `upload` holds the file that the task names, if it names one.
pub(crate) fn run_task(
    records: &mut (impl Reports + Uploads),
    task: &Task,
    upload: Option<&[u8]>,
    now: Time,
) -> Result<TaskOutcome> {
    Ok(match task {
        Task::Report(request) => {
            let request = ReportRequest { asked_at: now, ..request.clone() };
            TaskOutcome::Replies { lang: request.lang, replies: message::write(records, &request)? }
        }
        Task::List(task) => TaskOutcome::Fact(worker::run(records, task, upload, now)?),
    })
}

/// It is `None` if there is no more to show than the view's note.
pub(crate) fn full_content(
    records: &mut (impl Marking + Reports),
    view: FullView,
) -> Result<Option<FullContent>> {
    Ok(match view {
        FullView::List(view) => Some(FullContent::List(table::read(records, view)?)),
        FullView::Results(view) => {
            grid::read(records, &view)?.map(|book| FullContent::Results(Box::new(book)))
        }
    })
}

/// It is `None` if what the file was to hold is gone.
pub(crate) fn file_content<'a>(
    records: &'a mut (impl Reports + Results + Reviews + Uploads),
    attachment: &Attachment,
) -> Result<Option<Document<'a>>> {
    let whole = match attachment {
        Attachment::ReportCsv(request) => return csv::document(records, request),
        Attachment::Gradebook(request) => return gradebook::document(records, request),
        Attachment::List(list) => files::export(records, list)?,
        Attachment::Remarks { owner, draft } => files::remarks(records, *owner, draft)?,
        Attachment::Answers { work, pupil } => Some(held_answers::file(records, work, *pupil)?),
        Attachment::MyWords { person, reader } => Some(anki::file(records, *person, *reader)?),
    };
    Ok(whole.map(Document::Whole))
}
