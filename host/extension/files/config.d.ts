/** Written beside these files by extension.go. */
export const config: {
  hostName: string;
  protocol: number;
};
