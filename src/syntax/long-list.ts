import * as z from 'zod';

/** Like `z.array`, but it stops at the first bad item: an issue for each of millions would exhaust the memory. */
export function longList<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.custom<Item[]>().check(({ value, issues }) => {
    if (!Array.isArray(value)) {
      issues.push({ code: 'invalid_type', expected: 'array', input: value });
      return;
    }
    const index = value.findIndex((one) => !item.safeParse(one).success);
    const [issue] = index < 0 ? [] : (item.safeParse(value[index], { reportInput: true }).error?.issues ?? []);
    if (issue) issues.push({ ...issue, path: [index, ...issue.path] } as z.core.$ZodRawIssue);
  });
}
