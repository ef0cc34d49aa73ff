import { init } from "graze";
import { levelView } from "./level-view.js";
import { element, show, type View } from "./page.js";
import { pairView } from "./pair-view.js";
import { scenesView } from "./scenes-view.js";

function report(error: unknown): void {
    show("status", `The playground has stopped. ${String(error)}`);
    element("status", HTMLElement).hidden = false;
}

function run(views: Map<string, View>): void {
    let shown = "pair";
    const follow = () => {
        shown = views.has(location.hash.slice(1)) ? location.hash.slice(1) : "pair";
        for (const name of views.keys()) element(`${name}-view`, HTMLElement).hidden = name !== shown;
        for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a"))
            link.ariaCurrent = String(link.hash === `#${shown}`);
    };
    addEventListener("hashchange", follow);
    follow();

    let last: number | undefined;
    requestAnimationFrame(function frame(now) {
        views.get(shown)?.frame((now - (last ?? now)) / 1000);
        last = now;
        requestAnimationFrame(frame);
    });
}

addEventListener("error", (event) => report(event.error));
addEventListener("unhandledrejection", (event) => report(event.reason));
await init();
run(new Map(Object.entries({ pair: pairView(), scenes: await scenesView(), level: levelView() })));
element("status", HTMLElement).hidden = true;
