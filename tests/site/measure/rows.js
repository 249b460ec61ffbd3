// Lists the rows of the annotated source that cannot be seen whole without scrolling the page.
() => {
    const rows = [...document.querySelectorAll(".member")];
    const faults = rows.length ? [] : ["no rows"];
    const menu = document.querySelector("#mdbook-menu-bar").offsetHeight;
    for (const row of rows) {
        const name = row.querySelector("h3").textContent;
        const parts = [...row.querySelectorAll("p, pre")].filter((part) => part.checkVisibility());
        const boxes = parts.map((part) => part.getBoundingClientRect());
        const height = Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top));
        if (height > innerHeight - menu) faults.push(`${name}: ${Math.round(height)} px tall`);
        if (boxes.some((box) => box.left < 0 || box.right > innerWidth)) faults.push(`${name}: too wide`);
        if (!parts.some((part) => part.matches("p"))) faults.push(`${name}: no note`);
        if (!parts.some((part) => part.querySelector(".language-rs"))) faults.push(`${name}: no Rust`);
    }
    return faults;
}
