// mdBook's print icon prints the whole book. This makes it ask first. See print-menu.css.
(function () {
    "use strict";

    const wholeBook = document.querySelector(".right-buttons a[href$='print.html']");

    const menu = document.createElement("div");
    menu.id = "print-menu";
    menu.popover = "auto";

    const icon = document.createElement("button");
    icon.className = "icon-button";
    icon.title = icon.ariaLabel = "Print";
    icon.popoverTargetElement = menu;
    icon.append(...wholeBook.childNodes);
    wholeBook.replaceWith(icon, menu);

    const thisPage = document.createElement("button");
    thisPage.textContent = "Print this page";
    thisPage.addEventListener("click", () => {
        menu.hidePopover();
        window.print();
    });

    wholeBook.textContent = wholeBook.title = wholeBook.ariaLabel = "Print the whole book";
    menu.append(thisPage, wholeBook);
})();
