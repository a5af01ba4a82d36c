// What write_folder.rs puts in front of service-worker.js.

declare const BUILD: {
  /** It differs between any two builds. */
  folder: string;
  /** The text of index.html. */
  index: string;
  /** The paths of all the other files. */
  files: string[];
};
