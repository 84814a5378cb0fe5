// What outlives a reload. It belongs to this tab, and the page works without it where storage is forbidden or full.

/** @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} name */
export function kept(name) {
  try {
    return unstored.get(name) ?? sessionStorage.getItem(`listener:1:${name}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function keep(name, value) {
  try {
    if (value) sessionStorage.setItem(`listener:1:${name}`, value);
    else sessionStorage.removeItem(`listener:1:${name}`);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}
