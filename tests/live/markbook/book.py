"""What a teacher presses in the mark book."""

from base64 import b64decode, b64encode

from bs4 import BeautifulSoup


def upload(*contents, name="work.json"):
    return [{"name": name, "base64": b64encode(content).decode()} for content in contents]


class Book:
    def __init__(self, room, lang="en"):
        self.room, self.page = room, room.teacher(lang)

    def turn_to(self, group=None, page="students"):
        self.page.do("tab", to="book")
        if group is not None:
            self.page.do("class", to=self.room.school.find_class(group).id)
            self.page.do("page", to=page)
        return self.page

    def add_class(self, group, names):
        self.turn_to().do("add-class", name=group)
        self.set_list(group, names)

    def set_list(self, group, names):
        self.turn_to(group).do("read-list", names="\n".join(names) + "\n")
        self.page.do("keep-list")

    def drop(self, *contents):
        self.turn_to().do("drop", files=upload(*contents))

    def id_of(self, group, name):
        return self.room.school.find_class(group).named(name).id

    def student(self, group, name):
        self.turn_to(group).do("open-student", student=self.id_of(group, name))
        return self.page

    def download(self, action, **values):
        reply = self.page.send({"view": self.page.replies[-1]["view"], "action": action, "values": values})
        return b64decode(reply["download"]["base64"])

    def soup(self):
        return BeautifulSoup(self.page.html, "html.parser")

    def grid(self, group):
        self.turn_to(group)
        rows = self.soup().select(".tf-book-grid tbody tr")
        return {row.bdi.text: [" ".join(cell.stripped_strings) for cell in row.select("td")] for row in rows}

    def waiting(self):
        self.turn_to()
        return [name.text for name in self.soup().select(".tf-book-waiting strong")]
