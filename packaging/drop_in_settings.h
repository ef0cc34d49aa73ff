/* Settings. Define them here, or for the whole project with -D.
 *
 *   GRAZE_SIMD         the vector backends, whose files scripts/drop-in writes for this setting
 *   GRAZE_FIXED        graze_real is Q16.16, for a core without a floating-point unit
 *   GRAZE_NO_CONVEX    leaves out segments, capsules, rotated boxes and polygons
 *   GRAZE_NO_SPRITES   leaves out sprites and pixel masks
 *   GRAZE_SMALL_STACK  small batches, for little stack; the default on microcontrollers
 *   GRAZE_LARGE_STACK  faster on large sets; the default on desktops, phones and the web
 */
