// What the three views share.

/** One of them. It runs only while it is shown. */
export interface View {
    frame(seconds: number): void;
}

export function element<T extends HTMLElement>(id: string, type: new () => T): T {
    const found = document.getElementById(id);
    if (!(found instanceof type)) throw new Error(`the page has no ${type.name} called ${id}`);
    return found;
}

/** Leaves the same text alone, so that it can be selected. */
export function show(id: string, text: string): void {
    const target = element(id, HTMLElement);
    if (target.textContent !== text) target.textContent = text;
}

export function fillMenu(id: string, names: readonly string[], chosen: string): HTMLSelectElement {
    const menu = element(id, HTMLSelectElement);
    menu.append(...names.map((name) => new Option(name, name, false, name === chosen)));
    return menu;
}

export function chosen(radios: string): string {
    return document.querySelector<HTMLInputElement>(`input[name=${radios}]:checked`)?.value ?? "";
}

const style = getComputedStyle(document.documentElement);

/** One of the style sheet's colours. */
export function colour(name: "a" | "b" | "hit" | "line" | "faint" | "panel"): string {
    return style.getPropertyValue(`--${name}`);
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("this browser cannot draw on a canvas");
    return context;
}

/** Clears a canvas at the screen's resolution, with `width` units across it. */
export function beginDrawing(canvas: HTMLCanvasElement, width: number): CanvasRenderingContext2D {
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const context = contextOf(canvas);
    context.scale(canvas.width / width, canvas.width / width);
    context.lineJoin = context.lineCap = "round";
    return context;
}
