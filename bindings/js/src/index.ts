export { Assets, type PixelMaskOptions, type Pixels } from "./assets.js";
export { contact, contains, distance, findBad, overlap, sweep } from "./collide.js";
export { Crowd, type SeparationOptions } from "./crowd.js";
export { GrazeError } from "./errors.js";
export { Grid, type Ignored } from "./grid.js";
export { type BodyDesc, BodyState, type Group } from "./group.js";
export { Character, Characters, type CharactersOptions, Scenery, type SceneryDesc } from "./mover.js";
export { type MoveHit, type MoveOptions, MoveResult } from "./moves.js";
export type { Options } from "./options.js";
export { Gaps, Hits, Indices, Lines, type OutputOptions, Pairs } from "./outputs.js";
export { FAR, Gap, Hit, shapeContact, shapeContains, shapeDistance, shapeOverlap, shapeSweep } from "./pair.js";
export {
    Backend,
    Direction,
    EventType,
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    Kind,
    LineKind,
    MoveFlag,
    MoveMode,
    Obstacle,
    Outcome,
    ResponseKind,
    SlopeMode,
    Status,
    TileKind,
} from "./raw.g.js";
export type { Relationship, RelationshipDesc, Response, WorldEvent } from "./relationship.js";
export { backends, init, type InitOptions } from "./runtime.js";
export { box, capsule, circle, point, polygon, rotatedBox, segment, Shape, sprite } from "./shape.js";
export { type ShapeOrSet, Shapes, type ShapesOptions } from "./shapes.js";
export { type Tile, TileMap, type TileMapDesc, type TileOptions } from "./tiles.js";
export { Workspace } from "./workspace.js";
export { type GroupDesc, Snapshot, World, type WorldDesc } from "./world.js";
