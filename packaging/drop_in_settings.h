/* Settings. Define them here, or for the whole project with -D.
 *
 *   GRAZE_FIXED        graze_real is Q16.16, for a core without a floating-point unit
 *   GRAZE_NO_CONVEX    leaves out segments, capsules, rotated boxes and polygons
 *   GRAZE_NO_SPRITES   leaves out sprites and pixel masks
 *   GRAZE_SMALL_STACK  about 1 KB of stack a call; the default on microcontrollers
 *   GRAZE_LARGE_STACK  faster on large sets; the default on desktops, phones and the web
 */
