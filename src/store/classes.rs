//! Classes, their teachers and their pupils.

use anyhow::Result;

use super::Store;
use super::statement::{Row, Value, values};
use crate::play::records::{Class, Classes, Pupil};
use crate::play::{ClassId, Person, PersonId, Time};

/// Whoever left with no `left_at` did so under format 2, which promised to hide their results.
pub(super) const IS_ON_THE_ROLL: &str = "(has_left = 0 OR left_at > 0)";
/// The columns that [`read_class`] reads, of `classes` or `all_classes`.
const CLASS: &str = "id, person, owner_name, name, link, teacher_link, drawing";

fn read_person(row: &mut Row) -> Result<Person> {
    Ok(Person { id: PersonId(row.int()?), name: row.text()? })
}

fn read_class(row: &mut Row) -> Result<Class> {
    Ok(Class {
        id: ClassId(row.text()?),
        owner: read_person(row)?,
        name: row.text()?,
        link: row.text()?,
        teacher_link: row.any_text()?,
        drawing: row.text()?.parse()?,
    })
}

fn read_pupil(row: &mut Row) -> Result<Pupil> {
    Ok(Pupil {
        id: PersonId(row.int()?),
        seat: row.text()?,
        name: row.text()?,
        joined: read_any_time(row)?,
        left: read_any_time(row)?,
    })
}

/// A time of 0 is read as `None`.
fn read_any_time(row: &mut Row) -> Result<Option<Time>> {
    let time = row.int()?;
    Ok(if time == 0 { None } else { Some(Time(time)) })
}

impl Store {
    fn read_classes(&mut self, sql: String, values: Vec<Value>) -> Result<Vec<Class>> {
        let mut classes: Vec<Class> =
            self.rows(sql, values)?.iter_mut().map(read_class).collect::<Result<_>>()?;
        classes.sort_by_cached_key(|class| (class.name.to_lowercase(), class.id.clone()));
        Ok(classes)
    }

    fn pupils_where(&mut self, class: &ClassId, condition: &str) -> Result<Vec<Pupil>> {
        let sql = format!(
            "SELECT person, seat, name, joined, left_at FROM pupils WHERE class = $1 AND {condition}
            ORDER BY joined, person"
        );
        self.rows(sql, values![class])?.iter_mut().map(read_pupil).collect()
    }
}

impl Classes for Store {
    fn put_class(&mut self, class: &Class) -> Result<()> {
        const OF_A_LIST: &str = "UPDATE lists SET link = $2, drawing = $3 WHERE id = $1";
        let sql = format!(
            "INSERT INTO classes ({CLASS}) VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE SET
            name = excluded.name, link = excluded.link, teacher_link = excluded.teacher_link, drawing = excluded.drawing"
        );
        let Class { id, owner, name, link, teacher_link, drawing } = class;
        self.require_whole_store()?;
        match teacher_link {
            Some(teachers) => {
                self.write(sql, values![id, owner.id, &owner.name, name, link, teachers, drawing.name()])
            }
            None => self.write(OF_A_LIST, values![id, link, drawing.name()]),
        }
        Ok(())
    }

    fn class(&mut self, id: &ClassId) -> Result<Option<Class>> {
        Ok(self.read_classes(format!("SELECT {CLASS} FROM all_classes WHERE id = $1"), values![id])?.pop())
    }

    fn class_by_link(&mut self, link: &str) -> Result<Option<Class>> {
        let sql = format!(
            "SELECT {CLASS} FROM (
                SELECT {CLASS} FROM all_classes WHERE link = $1
                UNION ALL SELECT {CLASS} FROM classes WHERE teacher_link = $1
            ) AS linked WHERE NOT EXISTS (SELECT 1 FROM blocked WHERE blocked.id = person)"
        );
        Ok(self.read_classes(sql, values![link])?.pop())
    }

    fn classes_taught(&mut self, teacher: PersonId) -> Result<Vec<Class>> {
        let sql = format!(
            "SELECT {CLASS} FROM classes WHERE person = $1
            UNION ALL SELECT {CLASS} FROM classes WHERE id IN (SELECT class FROM teachers WHERE teachers.person = $1)"
        );
        self.read_classes(sql, values![teacher])
    }

    fn classes_joined(&mut self, pupil: PersonId) -> Result<Vec<Class>> {
        let sql = format!(
            "SELECT {CLASS} FROM all_classes WHERE id IN (SELECT class FROM pupils WHERE person = $1 AND has_left = 0)"
        );
        self.read_classes(sql, values![pupil])
    }

    fn delete_class(&mut self, id: &ClassId) -> Result<()> {
        self.require_whole_store()?;
        self.write("INSERT INTO untidy_lists (list) SELECT id FROM homework WHERE class = $1", values![id]);
        for table in ["homework", "pupils", "teachers", "erased_pupils"] {
            self.write(format!("DELETE FROM {table} WHERE class = $1"), values![id]);
        }
        self.write("DELETE FROM classes WHERE id = $1", values![id]);
        Ok(())
    }

    fn co_teachers(&mut self, class: &ClassId) -> Result<Vec<Person>> {
        const SQL: &str = "SELECT person, name FROM teachers WHERE class = $1 ORDER BY person";
        self.rows(SQL, values![class])?.iter_mut().map(read_person).collect()
    }

    fn add_teacher(&mut self, class: &ClassId, person: &Person) {
        const SQL: &str =
            "INSERT INTO teachers (class, person, name) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        self.need_whole_store();
        self.write(SQL, values![class, person.id, &person.name]);
    }

    fn remove_teacher(&mut self, class: &ClassId, person: PersonId) {
        self.need_whole_store();
        self.write("DELETE FROM teachers WHERE class = $1 AND person = $2", values![class, person]);
    }

    fn enrol(&mut self, class: &ClassId, person: &Person, seat: &str, now: Time) {
        const SQL: &str =
            "INSERT INTO pupils (class, person, seat, name, at, joined) VALUES ($1, $2, $3, $4, $5, $5)
            ON CONFLICT (class, person) DO UPDATE SET at = excluded.at, has_left = 0, left_at = 0,
                name = CASE WHEN pupils.renamed = 1 THEN pupils.name ELSE excluded.name END";
        self.need_whole_store();
        self.write(SQL, values![class, person.id, seat, &person.name, now]);
    }

    fn leave(&mut self, class: &ClassId, person: PersonId, now: Time) {
        const SQL: &str =
            "UPDATE pupils SET has_left = 1, left_at = $3 WHERE class = $1 AND person = $2 AND has_left = 0";
        self.write(SQL, values![class, person, now]);
    }

    fn pupils(&mut self, class: &ClassId) -> Result<Vec<Pupil>> {
        self.pupils_where(class, "has_left = 0")
    }

    fn roll(&mut self, class: &ClassId) -> Result<Vec<Pupil>> {
        self.pupils_where(class, IS_ON_THE_ROLL)
    }

    fn rename_pupil(&mut self, class: &ClassId, person: PersonId, name: &str) {
        const SQL: &str = "UPDATE pupils SET name = $3, renamed = 1 WHERE class = $1 AND person = $2";
        self.need_whole_store();
        self.write(SQL, values![class, person, name]);
    }

    fn remove_pupil(&mut self, class: &ClassId, person: PersonId) -> Result<()> {
        self.require_whole_store()?;
        for table in ["results", "sittings"] {
            let sql = format!(
                "DELETE FROM {table} WHERE work IN (SELECT id FROM homework WHERE class = $1) AND person = $2"
            );
            self.write(sql, values![class, person]);
        }
        self.write("DELETE FROM pupils WHERE class = $1 AND person = $2", values![class, person]);
        Ok(())
    }

    fn note_erasure(&mut self, pupil: PersonId, now: Time) {
        let sql = format!(
            "INSERT INTO erased_pupils (class, at) SELECT class, $2 FROM pupils WHERE person = $1 AND {IS_ON_THE_ROLL}
            ON CONFLICT (class) DO UPDATE SET at = excluded.at"
        );
        self.need_whole_store();
        self.write(sql, values![pupil, now]);
    }
}
