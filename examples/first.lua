-- Which bullets hit which enemies, and how deep? This is first.c for LuaJIT, and so for LOVE.
-- Usage: luajit first.lua [PATH OF graze_ffi.h]
local ffi = require("ffi")

local header = assert(io.open(arg[1] or "/usr/local/share/graze/graze_ffi.h"))
ffi.cdef(header:read("*a"))
header:close()
local graze = ffi.load("graze")

local function check(status)
    if status ~= graze.GRAZE_OK then error(ffi.string(graze.graze_status_message(status)), 2) end
end

local function column(values) return ffi.new("float[?]", #values, values) end

-- A view does not keep its columns alive, so these tables do.
local circles = {x = column {8, 50, 115}, y = column {20, 50, 33}, radius = column {4, 4, 5}}
local boxes = {column {10, 100}, column {10, 0}, column {40, 130}, column {40, 32}}
local bullet, enemy = ffi.new("uint32_t[8]"), ffi.new("uint32_t[8]")
local nx, ny, depth = ffi.new("float[8]"), ffi.new("float[8]"), ffi.new("float[8]")

local bullets, enemies = ffi.new("graze_shapes"), ffi.new("graze_shapes")
check(graze.graze_make_circles(circles.x, circles.y, circles.radius, 3, bullets))
check(graze.graze_make_boxes(boxes[1], boxes[2], boxes[3], boxes[4], 2, enemies))
local hits = ffi.new("graze_hits", {a = bullet, b = enemy, nx = nx, ny = ny, depth = depth})
hits.capacity = 8

local created = ffi.new("graze_workspace *[1]")
check(graze.graze_workspace_create(1000, created))
local workspace = ffi.gc(created[0], graze.graze_workspace_destroy)
local options = ffi.new("graze_options", {sorted = 1})
check(graze.graze_find_contacts(workspace, bullets, enemies, options, hits))

for i = 0, hits.count - 1 do
    print(("bullet %d hits enemy %d: depth %g, normal (%g, %g)"):format(
        bullet[i], enemy[i], depth[i], nx[i], ny[i]))
end
