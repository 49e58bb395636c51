/** The build rewrites light-dark() and nesting, and adds prefixes, for these: the oldest browsers that we support. */
export const CSS_TARGET = ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'];
