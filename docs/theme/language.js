// The Python / Java / Both picker. This marks what each choice hides, and language.css hides it.
(function () {
    "use strict";

    const STORAGE_KEY = "heirloom-language";
    const CHOICES = { python: "Python", java: "Java", both: "Both" };
    const main = document.querySelector("main");

    function languageOf(block) {
        return block.querySelector("code").className.match(/language-(\w+)/)?.[1];
    }

    // The code blocks, in one list for each heading.
    function sections() {
        const found = [[]];
        for (const element of main.querySelectorAll("h1, h2, h3, pre")) {
            if (element.matches("pre")) found.at(-1).push(element);
            else found.push([]);
        }
        return found;
    }

    function markSection(blocks) {
        const languages = blocks.map(languageOf);
        if (!languages.includes("python") || !languages.includes("java")) return;
        blocks.forEach((block, i) => {
            const owner = languages.slice(0, i + 1).findLast((name) => name !== "input" && name !== "output");
            if (owner === "python") block.classList.add("not-for-java");
            if (owner === "java") block.classList.add("not-for-python");
        });
    }

    // Each row loses one of its two cells: the other language's, unless that is its only entry.
    function markTable(table) {
        const headers = [...table.rows[0].cells].map((cell) => cell.textContent);
        const columns = [headers.indexOf("Python"), headers.indexOf("Java")];
        if (columns.includes(-1)) return;
        for (const row of table.rows) {
            const [python, java] = columns.map((column) => row.cells[column]);
            markCells("python", python, java);
            markCells("java", java, python);
        }
    }

    function markCells(language, own, other) {
        const standsIn = !own.textContent.trim() && other.textContent.trim();
        (standsIn ? own : other).classList.add(`not-for-${language}`);
        if (standsIn) other.classList.add(`stands-in-for-${language}`);
    }

    function savedChoice() {
        try {
            return localStorage.getItem(STORAGE_KEY);
        } catch {
            return null;
        }
    }

    function save(choice) {
        try {
            localStorage.setItem(STORAGE_KEY, choice);
        } catch {
            // Storage is blocked, so the choice holds for this page only.
        }
    }

    function show(choice) {
        document.documentElement.dataset.language = choice;
        picker.querySelector(`[value=${choice}]`).checked = true;
    }

    function showSaved() {
        const choice = savedChoice();
        if (Object.hasOwn(CHOICES, choice)) show(choice);
    }

    const picker = document.createElement("div");
    picker.className = "language-picker";
    picker.setAttribute("role", "radiogroup");
    picker.title = "The language that you know";
    picker.innerHTML = Object.entries(CHOICES)
        .map(([value, name]) => `<label><input type="radio" name="language" value="${value}">${name}</label>`)
        .join("");
    picker.addEventListener("change", (event) => {
        show(event.target.value);
        save(event.target.value);
    });
    // mdBook would take an arrow key for "turn the page".
    picker.addEventListener("keydown", (event) => {
        if (event.key.startsWith("Arrow")) event.stopPropagation();
    });
    document.querySelector(".right-buttons").before(picker);

    sections().forEach(markSection);
    main.querySelectorAll("table").forEach(markTable);
    show("both");
    showSaved();
    // The choice may have changed on a later page, or in another tab.
    window.addEventListener("pageshow", showSaved);
    window.addEventListener("storage", showSaved);
})();
