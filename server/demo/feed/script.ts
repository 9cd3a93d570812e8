export type Shape = readonly [width: number, height: number];

/** An invented post. People are named by username, and projects by project name. */
export interface ScriptedPost {
  by: string;
  hoursAgo: number;
  title?: string;
  content?: string;
  topic?: string;
  project?: string;
  images?: Shape[];
  isEdited?: true;
  likes: number;
  /** Oldest first. */
  comments?: [by: string, content: string][];
}
