//! `/class` and `/classes`, and the page of one class.

use super::{homework, roster};
use crate::play::names;
use crate::play::profile::Question;
use crate::play::protocol::{
    Action, AssignStep, ClassAction, ClassId, Command, Drawing, Key, LinkTo, ListAction, Note, Phrase, phrase,
};
use crate::play::records::Class;
use crate::play::reports::report;
use crate::play::turn::{Done, Turn};

const MAX_CLASSES: usize = 20;

impl Class {
    pub(super) fn key(&self, label: Phrase, action: ClassAction) -> Key {
        Key::new(label, Action::Class(self.id.clone(), action))
    }

    pub(super) fn page(&self) -> Action {
        self.own_list().map_or(Action::Class(self.id.clone(), ClassAction::Open), |list| {
            Action::List(list, ListAction::Open)
        })
    }
}

/// The sender's classes, if there is room for one more.
pub(super) fn room_for_a_class(turn: &mut Turn) -> Done<Vec<Class>> {
    let classes = turn.records.classes_taught(turn.player())?;
    if classes.len() >= MAX_CLASSES {
        Err(phrase!("too-many-classes", limit = MAX_CLASSES).into())
    } else {
        Ok(classes)
    }
}

/// One that the sender teaches.
pub(super) fn taught(turn: &mut Turn, id: &ClassId) -> Done<Class> {
    let (class, teacher) = (turn.records.class(id)?.ok_or(phrase!("class-gone"))?, turn.player());
    let teaches =
        class.owner.id == teacher || turn.records.co_teachers(id)?.iter().any(|other| other.id == teacher);
    if teaches { Ok(class) } else { Err(phrase!("class-gone").into()) }
}

pub(in crate::play) fn command(turn: &mut Turn, name: &str) -> Done {
    if name.is_empty() {
        room_for_a_class(turn)?;
        turn.ask_below(Command::Teach, Question::NewClass(None), phrase!("class-name-ask"));
        return Ok(());
    }
    create(turn, name).map(drop)
}

pub(super) fn create(turn: &mut Turn, name: &str) -> Done<Class> {
    let classes = room_for_a_class(turn)?;
    let class = Class {
        id: ClassId(names::new_id(turn)),
        owner: turn.sender().clone(),
        name: names::unused(turn, name, &classes.iter().map(|class| class.name.as_str()).collect::<Vec<_>>()),
        link: names::new_link(turn),
        teacher_link: Some(names::new_link(turn)),
        drawing: turn.profile.settings.picture().unwrap_or(Drawing::Flower),
    };
    turn.records.put_class(&class)?;
    let link = turn.link(LinkTo::Private, &class.link);
    let share = Key::share(link.clone(), vec![phrase!("class-share", class = &class.name)]);
    let note = Note::from(vec![phrase!("class-made", class = &class.name), link]);
    turn.say(note.with_keys(2, [share, Key::run(Command::Teach)]));
    Ok(class)
}

pub(in crate::play) fn overview(turn: &mut Turn) -> Done {
    let classes = turn.records.classes_taught(turn.player())?;
    let keys = classes.iter().map(|class| class.key((&class.name).into(), ClassAction::Open));
    let heading = if classes.is_empty() { phrase!("no-classes") } else { phrase!("your-classes") };
    turn.answer_below(
        Command::Teach,
        Note::from(heading).with_keys(1, keys.chain([Key::page(Command::Class)])),
    );
    Ok(())
}

pub(super) fn show(turn: &mut Turn, class: &Class) -> Done {
    let heading =
        phrase!("class-summary", class = &class.name, count = turn.records.pupils(&class.id)?.len());
    let owners = [
        (phrase!("key-teachers"), ClassAction::Teachers),
        (phrase!("key-delete-class"), ClassAction::AskToDelete),
    ];
    let keys = [
        (phrase!("key-assign"), ClassAction::ChooseList),
        (Key::run(Command::Homework).label, ClassAction::Homework(0)),
        (Key::run(Command::Report).label, ClassAction::Report),
        (phrase!("key-pupils"), ClassAction::Pupils(0)),
        (phrase!("key-rename"), ClassAction::Rename),
        (phrase!("key-drawing"), ClassAction::Drawings),
        (phrase!("key-revoke"), ClassAction::Revoke),
    ];
    let last = if class.owner.id == turn.player() {
        owners.into()
    } else {
        vec![(phrase!("key-leave"), ClassAction::Quit)]
    };
    let note = Note::from(vec![heading, phrase!("class-link"), turn.link(LinkTo::Private, &class.link)]);
    let keys = keys.into_iter().chain(last).map(|(label, action)| class.key(label, action));
    turn.answer_below(Command::Classes, note.with_keys(2, keys));
    Ok(())
}

pub(in crate::play) fn manage(turn: &mut Turn, id: &ClassId, action: ClassAction) -> Done {
    let class = taught(turn, id)?;
    let is_owners_alone = matches!(
        action,
        ClassAction::Teachers | ClassAction::DropTeachers | ClassAction::AskToDelete | ClassAction::Delete
    );
    if is_owners_alone && (class.owner.id != turn.player() || class.own_list().is_some()) {
        return Err(phrase!("old-key").into());
    }
    match action {
        ClassAction::Open => show(turn, &class)?,
        ClassAction::Revoke => revoke(turn, class)?,
        ClassAction::Pupils(page) => roster::pupils(turn, &class, page)?,
        ClassAction::Pupil(seat) => roster::pupil(turn, &class, &seat)?,
        ClassAction::Remove(seat) => roster::remove(turn, &class, &seat)?,
        ClassAction::RenamePupil(seat) => roster::ask_for_name(turn, &class, seat)?,
        ClassAction::Teachers => roster::teachers(turn, &class)?,
        ClassAction::DropTeachers => roster::drop_teachers(turn, class)?,
        ClassAction::Rename => {
            turn.ask(Question::ClassName(class.id), phrase!("name-ask", name = class.name))
        }
        ClassAction::Homework(page) => homework::of_class(turn, &class, page)?,
        ClassAction::ChooseList => choose_list(turn, &class)?,
        ClassAction::Report => report::request(turn, &id.0)?,
        ClassAction::Drawings => choose_drawing(turn, &class),
        ClassAction::Drawing(name) => {
            let class = Class { drawing: name.parse().map_err(|_| phrase!("old-key"))?, ..class };
            turn.records.put_class(&class)?;
            choose_drawing(turn, &class);
        }
        ClassAction::Quit => {
            turn.records.remove_teacher(id, turn.player());
            overview(turn)?
        }
        ClassAction::AskToDelete => ask_to_delete(turn, &class)?,
        ClassAction::Delete => {
            turn.records.delete_class(id)?;
            turn.answer_below(Command::Classes, phrase!("deleted", name = class.name));
        }
    }
    Ok(())
}

fn revoke(turn: &mut Turn, class: Class) -> Done {
    let class = Class { link: names::new_link(turn), ..class };
    turn.records.put_class(&class)?;
    turn.answer_with_back(
        class.page(),
        vec![phrase!("link-revoked"), turn.link(LinkTo::Private, &class.link)],
    );
    Ok(())
}

fn choose_list(turn: &mut Turn, class: &Class) -> Done {
    let lists = turn.records.lists_of(turn.player())?;
    let heading = if lists.is_empty() { phrase!("no-lists") } else { phrase!("choose-list") };
    let keys = lists
        .into_iter()
        .map(|list| Key::new(list.name.into(), Action::Assign(list.id, AssignStep::Kinds(class.id.clone()))));
    turn.answer_with_back(
        class.page(),
        Note::from(heading).with_keys(1, keys.chain([Key::page(Command::List)])),
    );
    Ok(())
}

fn choose_drawing(turn: &mut Turn, class: &Class) {
    let label = |drawing: &Drawing| phrase!("value", name = drawing.name());
    let keys = Drawing::PICTURES
        .iter()
        .map(|drawing| class.key(label(drawing), ClassAction::Drawing(drawing.name().to_owned())));
    turn.answer_with_back(
        class.page(),
        Note::from(phrase!("class-drawing", drawing = label(&class.drawing))).with_keys(3, keys),
    );
}

fn ask_to_delete(turn: &mut Turn, class: &Class) -> Done {
    let (pupils, results) =
        (turn.records.pupils(&class.id)?.len(), turn.records.results_in(&class.id, None, None)?);
    let asking = phrase!("class-delete-ask", class = &class.name, count = pupils);
    let keys = [class.key(phrase!("key-delete"), ClassAction::Delete), Key::back(class.page())];
    turn.answer(roster::warning(asking, results).with_keys(2, keys));
    Ok(())
}

pub(in crate::play) fn rename(turn: &mut Turn, id: &ClassId, typed: &str) -> Done {
    let (class, classes) = (taught(turn, id)?, turn.records.classes_taught(turn.player())?);
    let taken: Vec<&str> =
        classes.iter().filter(|other| other.id != *id).map(|other| other.name.as_str()).collect();
    let class = Class { name: names::unused(turn, typed, &taken), ..class };
    turn.records.put_class(&class)?;
    show(turn, &class)
}

pub(in crate::play) fn rename_pupil(turn: &mut Turn, id: &ClassId, seat: &str, typed: &str) -> Done {
    let class = taught(turn, id)?;
    roster::rename(turn, &class, seat, typed)
}
