//! What is done beside the commits, on a connection of its own: a task, and the content of a file.

use anyhow::Result;

use crate::play::learning::anki;
use crate::play::lists::{files, worker};
use crate::play::modes::exam;
use crate::play::protocol::{Attachment, Fact, FileContent, Reply, Task, Time};
use crate::play::records::{Course, Reports, Reviews, Uploads};
use crate::play::reports::report;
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
            TaskOutcome::Replies { lang: request.lang, replies: report::write_report(records, request)? }
        }
        Task::List(task) => TaskOutcome::Fact(worker::run(records, task, upload, now)?),
    })
}

/// It is `None` if what the file was to hold is gone.
pub(crate) fn file_content(
    records: &mut (impl Reports + Reviews + Uploads),
    attachment: &Attachment,
) -> Result<Option<FileContent>> {
    match attachment {
        Attachment::List(list) => files::export(records, list),
        Attachment::Remarks { owner, draft } => files::remarks(records, *owner, draft),
        Attachment::Answers { work, pupil } => {
            exam::answers_file(records, Course { work, pupil: *pupil }).map(Some)
        }
        Attachment::MyWords { person, reader } => anki::file(records, *person, *reader).map(Some),
        Attachment::ReportCsv(request) => report::csv_file(records, request),
        Attachment::Gradebook(request) => report::gradebook_file(records, request),
    }
}
