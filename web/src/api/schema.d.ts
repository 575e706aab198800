// Written by `npm run generate` from openapi.json (sha256 889675712433fd2870396e845571792a9c6c5a4099dc580484a49a4fb3908ec4).

export interface paths {
    "/api/permission": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A page of top menus, each with its tree
         * @description Needs `permission:list`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["Permission"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/permission/no-pager": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The whole tree
         * @description Needs `permission:list`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Permission"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/role": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists roles
         * @description Needs `role:list`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["Role"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/service": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists the running nodes
         * @description Needs `status:view`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["RunningNode"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/user": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Accounts in scope or, for a caller without the user menu, the directory
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    cancelRequested?: boolean | null;
                    column?: string;
                    departId?: string | null;
                    includeInactive?: boolean | null;
                    keyword?: string | null;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["UserPage"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/cas/client/validateLogin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Signs in with a CAS service ticket
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query: {
                    service: string;
                    ticket: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SignedInReply"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Signs in with a CAS service ticket
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ServiceTicket"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SignedInReply"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/definition/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds a form, usable at once
         * @description Needs `form:add`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["FormDesign"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SavedForm"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/definition/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes forms that nothing uses
         * @description Needs `form:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/definition/deleteBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes forms that nothing uses
         * @description Needs `form:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/definition/dictionaries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists the dictionaries that a field can use
         * @description Needs `form:list`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["FormDictionary"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/definition/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Changes a form; other fields make a new version
         * @description Needs `form:edit`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["FormDesign"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SavedForm"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/definition/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists the forms, each with its latest fields
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["FormDefinition"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/definition/queryById": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Reads a form, by id or by code
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    code?: string | null;
                    id?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["FormDefinition"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/definition/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists a form's versions, newest first
         * @description Needs `form:list`.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["FormVersion"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/draft/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists the caller's drafts of every form
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["FormDraft"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/record/{code}/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Saves a new record as a draft
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description A key that is absent gets its field's default. */
                        data: {
                            [key: string]: unknown;
                        };
                        /**
                         * Format: int64
                         * @description The version that the page shows; the latest if absent.
                         */
                        formVersion?: number | null;
                        /** @description 32 hex digits of the page's choosing, so that repeating a call whose reply was lost makes no second draft. */
                        id?: string | null;
                        /**
                         * @description Keeps whatever has been typed so far. The rules are checked when it is submitted.
                         * @default false
                         */
                        partial?: boolean;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["FormRecord"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/record/{code}/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes drafts
         * @description Open to any signed-in user.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/record/{code}/deleteBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes drafts
         * @description Open to any signed-in user.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/record/{code}/deleteRows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Deletes rows of a draft's grids. The body may be just the array of their ids
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The record's. */
                        id: string;
                        /** @description The rows'. */
                        ids: string[];
                        pageId?: string | null;
                        /** Format: int64 */
                        revision?: number | null;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["FormRecord"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/record/{code}/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Changes a draft; a stale save is told what changed
         * @description Open to any signed-in user.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description A key that is absent or null keeps its value; "" clears it; a grid is replaced whole. */
                        data: {
                            [key: string]: unknown;
                        };
                        id: string;
                        /** @description Comes back in the socket's frames, so that the page that saved can ignore them. */
                        pageId?: string | null;
                        /** @default false */
                        partial?: boolean;
                        /** Format: int64 */
                        revision: number;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["FormRecord"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/record/{code}/exportXls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Exports a form's records
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    format?: components["schemas"]["ExportFormat"];
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    selections?: string[];
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/record/{code}/importExcel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Imports a file and waits for the result; code 201 if rows were rejected
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportSummary"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/record/{code}/importFile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Starts an import. The form may also have `preview` (true: write nothing) and `sheet` (a name)
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportRun"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/record/{code}/importTemplate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An empty xlsx file to fill in
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/record/{code}/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists a form's records, filtered by its fields too
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["FormRecord"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/record/{code}/queryById": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Reads a record, with its version's fields
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["FormRecordDetail"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/record/{code}/sums": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Totals each number field over a list's filters
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                [key: string]: string;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/form/resolve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finds the people or departments that texts name
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NamesToResolve"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ResolvedName"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Answers 200 when the server is ready, and else 503
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Health"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Answers 200 for as long as the server runs
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Health"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Prometheus metrics. Needs the setting `metrics_token` as a bearer token
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * This description of the API
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": unknown;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/activity/batchClaim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Claims tasks, reporting on each
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["TaskBatch"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["BatchResult"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/activity/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Claims a pooled task
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    taskId: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ByTaskId"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Claims a pooled task
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ByTaskIdInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ByTaskId"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/activity/setProcessState": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Suspends or activates a version and its requests
         * @description Needs `process:deploy`.
         */
        get: {
            parameters: {
                query: {
                    processDefinitionId: string;
                    state: components["schemas"]["VersionState"];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Suspends or activates a version and its requests
         * @description Needs `process:deploy`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["VersionStateChange"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/channel/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where task notices go besides the bell
         * @description Needs `channel:edit`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ChannelSettings"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        /**
         * Sets where task notices go
         * @description Needs `channel:edit`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ChannelSettingsInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/channel/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sends the caller a notice through one channel
         * @description Needs `channel:edit`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ChannelTest"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/handover/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Moves a leaver's tasks
         * @description Needs `handover:edit`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Handover"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["HandoverOutcome"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/handover/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists a leaver's tasks and the flows that name them
         * @description Needs `handover:edit`.
         */
        get: {
            parameters: {
                query: {
                    userName: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["HandoverPreview"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/incident/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists incidents
         * @description Needs `incident:list`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    keyword?: string | null;
                    kind?: components["schemas"]["IncidentKindInput"] | null;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["ProcessIncident"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/incident/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Tries again
         * @description Needs `incident:retry`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ById"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/processInstance/callBackProcess": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Recalls a request, asks to, or grants that
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    processInstanceId: string;
                    reason?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["RecallOutcome"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Recalls a request, asks to, or grants that
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RequestWithReason"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["RecallOutcome"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/processInstance/closeProcessInstance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ends a request undecided
         * @description Needs `instance:close`.
         */
        get: {
            parameters: {
                query: {
                    processInstanceId: string;
                    reason?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Ends a request undecided
         * @description Needs `instance:close`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RequestWithReason"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/processInstance/disagreeCallBackProcess": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Declines a recall
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    processInstanceId: string;
                    reason?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Declines a recall
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RequestWithReason"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/processInstance/getHisNodes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists the nodes passed, or a task's return targets
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    processInstanceId: string;
                    taskId?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["PassedNode"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/processInstance/invalidProcess": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Voids a request
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    processInstanceId: string;
                    reason?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Voids a request
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RequestWithReason"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/processInstance/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists requests
         * @description Needs `instance:list`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    handler?: string | null;
                    keyword?: string | null;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["ProcessRequest"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/processInstance/migrate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Moves requests to another version
         * @description Needs `instance:migrate`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Migration"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["MigrationResult"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/processInstance/myList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists own requests
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    handler?: string | null;
                    keyword?: string | null;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["ProcessRequest"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/processInstance/queryById": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Reads a request
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    processInstanceId: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ProcessRequestDetail"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/processInstance/reassign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Gives a task to another handler
         * @description Needs `instance:reassign`.
         */
        get: {
            parameters: {
                query: {
                    comment?: string | null;
                    taskId: string;
                    userName: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Gives a task to another handler
         * @description Needs `instance:reassign`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["TaskForUser"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/processInstance/skipNode": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Moves a request to another node
         * @description Needs `instance:skip`.
         */
        get: {
            parameters: {
                query: {
                    comment?: string | null;
                    dryRun?: boolean | null;
                    skipTaskNode: string;
                    taskId: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["TaskEffect"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Moves a request to another node
         * @description Needs `instance:skip`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NodeSkip"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["TaskEffect"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/processInstance/skipTargets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists the nodes that a task can skip to
         * @description Needs `instance:skip`.
         */
        get: {
            parameters: {
                query: {
                    taskId: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["NamedNode"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/processInstance/startProcessInstance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Resumes a request
         * @description Needs `instance:suspend`.
         */
        get: {
            parameters: {
                query: {
                    processInstanceId: string;
                    reason?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Resumes a request
         * @description Needs `instance:suspend`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RequestWithReason"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/processInstance/suspendProcessInstance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Pauses a request and its timers
         * @description Needs `instance:suspend`.
         */
        get: {
            parameters: {
                query: {
                    processInstanceId: string;
                    reason?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Pauses a request and its timers
         * @description Needs `instance:suspend`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RequestWithReason"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/statistics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Counts requests by day and by status
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    days?: number | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ProcessStatistics"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPCommonComment/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds a stock comment
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NewStockComment"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPCommonComment/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes stock comments
         * @description Open to any signed-in user.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPCommonComment/deleteBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes stock comments
         * @description Open to any signed-in user.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPCommonComment/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edits a stock comment
         * @description Open to any signed-in user.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["StockCommentEdit"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPCommonComment/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists stock comments
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["StockComment"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPCommonComment/queryCommentsItemsList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's stock comments, then the shared ones
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["StockComment"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds a flow
         * @description Needs `process:add`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NewProcessDefinition"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SavedFlow"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/addVariables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds those to the form
         * @description Needs `process:edit`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ById"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["AddedVariables"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finds what would stop a graph from deploying
         * @description Needs `process:list`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["UnsavedFlow"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["DeployCheck"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes flows that never ran
         * @description Needs `process:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/deleteBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes flows that never ran
         * @description Needs `process:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/deployProcess": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Proves a draft and freezes it
         * @description Needs `process:deploy`.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                    revision?: number | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Deployment"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Proves a draft and freezes it
         * @description Needs `process:deploy`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["DraftToDeploy"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Deployment"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Changes a flow's draft
         * @description Needs `process:edit`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ProcessDefinitionEdit"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SavedFlow"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/exportXml": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A draft, or a version, as a BPMN file
         * @description Needs `process:list`.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                    processDefinitionId?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/importXml": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reads a BPMN file into a draft
         * @description Needs `process:add` or `process:edit`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["BpmnFile"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportedFlow"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists the flows with their draft graphs
         * @description Needs `process:list` or `instance:list`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["ProcessDefinition"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/missingVariables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a draft reads and its form lacks
         * @description Needs `process:list`.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["MissingVariable"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/predict": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Who would approve the caller's request
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PredictionInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Prediction"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/queryById": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Reads a flow
         * @description Needs `process:list`.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ProcessDefinition"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Tries a draft on the flow's latest requests
         * @description Needs `process:list`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ReplayInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Replay"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/startUserDefinedProcess": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Submits a draft for approval
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                    nextUsers?: ({
                        [key: string]: string[];
                    } | string[]) | null;
                    processKey?: string | null;
                    tableName: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ProcessStarted"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Submits a draft for approval
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ProcessStart"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ProcessStarted"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/timing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Time spent per node and per handler
         * @description Needs `process:list`.
         */
        get: {
            parameters: {
                query: {
                    from?: string | null;
                    id: string;
                    to?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["FlowTiming"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/trial": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Tries an unsaved graph on sample data
         * @description Needs `process:list`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["TrialInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ProcessTrial"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/version": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One version's graph
         * @description Needs `process:list`.
         */
        get: {
            parameters: {
                query: {
                    processDefinitionId: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ProcessVersionGraph"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcess/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A flow's versions, newest first
         * @description Needs `process:list` or `instance:list`.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ProcessVersion"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/tPProcessnodeButtonconfig/processNodeButtons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists what the caller may do with a task
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    taskId: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["TaskButton"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/task/addSigner": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds signers to a node
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NewSigners"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ByTaskId"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/task/batchApprove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approves tasks, reporting on each
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["TaskBatch"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["BatchResult"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/task/ccList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists the copies received
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    claimable?: boolean | null;
                    column?: string;
                    keyword?: string | null;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["ProcessTask"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/task/complete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approves, refuses or resubmits
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["TaskCompletion"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["TaskEffect"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/task/counts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Counts the caller's open tasks
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["TaskCounts"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/task/delegate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Lends a task to someone
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["TaskForUser"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ByTaskId"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/task/doneList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists the tasks handled
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    claimable?: boolean | null;
                    column?: string;
                    keyword?: string | null;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["ProcessTask"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/task/getTaskOperate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Gives a task's page
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    taskId: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["TaskOperation"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/task/removeSigner": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Removes a signer
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["TaskForUser"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ByTaskId"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/task/return": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sends a request back
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["TaskReturn"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["TaskEffect"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/task/takeBack": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Undoes the caller's approval
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ByTaskIdInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ByTaskId"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/task/todoList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists open tasks, oldest first
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    claimable?: boolean | null;
                    column?: string;
                    keyword?: string | null;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["ProcessTask"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/task/transfer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Gives a task to someone else
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["TaskForUser"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ByTaskId"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/task/unclaim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Puts a task back in its pool
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ByTaskIdInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ByTaskId"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/task/urge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reminds the current handlers
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Urging"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/process/webhook/secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Gives the key that signs a flow's webhooks
         * @description Needs `process:edit`.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["WebhookSecret"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/notice/original": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A notice as it was published, sanitised
         * @description Needs `project:list`.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                    versionId?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ShownNotice"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/assign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Gives a lead to someone
         * @description Needs `project:assign`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["LeadAssignment"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/correct": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Corrects a field, or withdraws the correction
         * @description Needs `project:edit`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["FieldCorrection"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/exportXls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The same query's projects as a sheet
         * @description Needs `project:export`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    format?: components["schemas"]["ExportFormat"];
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    selections?: string[];
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/facets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Counts of the same query's projects, by facet
         * @description Needs `project:list`.
         */
        get: {
            parameters: {
                query?: {
                    anyKeyword?: string | null;
                    column?: string;
                    excludeKeyword?: string | null;
                    keyword?: string | null;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    period?: components["schemas"]["ProjectPeriod"] | null;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ProjectFacets"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/merge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Makes other projects part of this one
         * @description Needs `project:edit`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ProjectMerge"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/note/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds a follow-up note
         * @description Needs `project:follow` or `project:assign`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NewLeadNote"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/note/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes one's own note
         * @description Needs `project:follow` or `project:assign`.
         */
        delete: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/queryById": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A project with its notices in order
         * @description Needs `project:list`.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["CollectedProjectDetail"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/queryFullConditon": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Projects by any field and by keywords
         * @description Needs `project:list`.
         */
        get: {
            parameters: {
                query?: {
                    anyKeyword?: string | null;
                    column?: string;
                    excludeKeyword?: string | null;
                    keyword?: string | null;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    period?: components["schemas"]["ProjectPeriod"] | null;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["CollectedProject"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/reextract": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reads one project's stored notices again
         * @description Needs `project:reextract`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ById"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/reextractAll": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Starts reading every stored notice again
         * @description Needs `project:reextract`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Reextraction"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/reextractStatus": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How the latest such reading stands
         * @description Needs `project:reextract`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Reextraction"] | null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/regions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every province, city and county
         * @description Needs `project:list`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["RegionCity"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/release": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Gives a lead up
         * @description Needs `project:follow` or `project:assign`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ById"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/split": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Moves some notices to a new project
         * @description Needs `project:edit`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ProjectSplit"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/statistics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * New projects per day, and the latest few
         * @description Needs `project:list`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ProjectStatistics"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/project/take": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Takes a project that nobody follows
         * @description Needs `project:follow`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ById"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/run/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stop a run; what it stored stays
         * @description Needs `source:sync`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ById"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/run/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Runs, newest first
         * @description Needs `run:list`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["CollectRun"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/run/queryById": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A run's progress and errors
         * @description Needs `run:list` or `source:list`.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["CollectRun"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/savedQuery/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Saves a project query
         * @description Needs `project:list`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NewSavedQuery"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/savedQuery/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes saved queries
         * @description Needs `project:list`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/savedQuery/deleteBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes saved queries
         * @description Needs `project:list`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/savedQuery/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Changes a saved query
         * @description Needs `project:list`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["SavedQueryEdit"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/savedQuery/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's saved project queries
         * @description Needs `project:list`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SavedQuery"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/source/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a source
         * @description Needs `source:add`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["CollectSourceInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/source/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete sources and their runs; notices stay
         * @description Needs `source:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/source/deleteBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete sources and their runs; notices stay
         * @description Needs `source:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/source/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edit a source
         * @description Needs `source:edit`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["CollectSourceInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/source/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Sources, each with its latest run
         * @description Needs `source:list`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["CollectSource"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/source/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The proposed rules and first rows of a list
         * @description Needs `source:add` or `source:edit`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["SourcePreviewInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SourcePreview"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/reptile/source/templates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ready rules for common families of site
         * @description Needs `source:add` or `source:edit`.
         */
        get: {
            parameters: {
                query?: {
                    listUrl?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SourceTemplate"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/account/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * My sessions: this one, then the latest active
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["OwnDevice"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/account/devices/signOut": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ends one or all of my other sessions
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["DeviceChoice"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/account/identities": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Each provider, with my identity there
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["OwnIdentity"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/account/identities/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Where to go to link an identity
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["IdentityLinkRequest"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ProviderAddress"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/account/identities/unlink": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Unlinks my identity at a provider
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ProviderChoice"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/account/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Changes my nickname or avatar
         * @description Open to any signed-in user.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ProfileEdit"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["UserInfoReply"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/account/totp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The state of my second factor
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["OwnTotp"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/account/totp/begin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A key for my first or next authenticator
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["OwnProof"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["TotpSetup"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/account/totp/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Enrols that key, and ends my other sessions
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["FirstCode"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["RecoveryCodes"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/account/totp/disable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Removes my second factor
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["OwnProof"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/account/totp/renewRecoveryCodes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replaces my recovery codes
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["OwnProof"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["RecoveryCodes"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds a draft
         * @description Needs `announcement:add`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["AnnouncementInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes notices, for their recipients too
         * @description Needs `announcement:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/deleteBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes notices, for their recipients too
         * @description Needs `announcement:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/doReleaseData": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Publishes a notice, now or later
         * @description Needs `announcement:publish`.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                    revision?: number | null;
                    scheduleTime?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Publishes a notice, now or later
         * @description Needs `announcement:publish`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["AnnouncementRelease"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/doReovkeData": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Revokes a notice, or its schedule
         * @description Needs `announcement:publish`.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Revokes a notice, or its schedule
         * @description Needs `announcement:publish`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ById"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Changes a notice that is not published
         * @description Needs `announcement:edit`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["AnnouncementInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/exportXls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The notices as a spreadsheet
         * @description Needs `announcement:export`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    format?: components["schemas"]["ExportFormat"];
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    selections?: string[];
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/importExcel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Imports a file and waits for the result; code 201 if rows were rejected
         * @description Needs `announcement:import`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportSummary"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/importFile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Starts an import. The form may also have `preview` (true: write nothing) and `sheet` (a name)
         * @description Needs `announcement:import`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportRun"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/importTemplate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An empty xlsx file to fill in
         * @description Needs `announcement:import`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A page of notices
         * @description Needs `announcement:list`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["Announcement"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/listByUser": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The newest unread messages, and their counts
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    brief?: boolean;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["UnreadMessages"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/queryById": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An announcement that one received or manages
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Announcement"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/readCounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How many have and have not read it
         * @description Needs `announcement:list`.
         */
        get: {
            parameters: {
                query: {
                    anntId: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ReadCounts"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/readers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A page of a notice's recipients
         * @description Needs `announcement:list`.
         */
        get: {
            parameters: {
                query: {
                    anntId: string;
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["AnnouncementReader"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/show/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The same as a page, for a frame
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/annountCement/syncNotic": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Makes one's own open pages load the bell again
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Makes one's own open pages load the bell again
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/backup/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Starts a backup
         * @description Needs `backup:add`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/backup/checkDownload": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Refuses if the download would fail
         * @description Needs `backup:download`.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/backup/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes backups
         * @description Needs `backup:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/backup/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An archive
         * @description Needs `backup:download`.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/backup/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists backups, newest first
         * @description Needs `backup:list`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["Backup"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/backup/plan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The schedule, and the state of backups
         * @description Needs `backup:list`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["BackupOverview"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        /**
         * Changes the schedule
         * @description Needs `backup:plan`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["BackupPlanInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/branding": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The branch name, logo and copyright line
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Branding"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        /**
         * Changes the branch name, logo or copyright line
         * @description Needs `branding:edit`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["BrandingEdit"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Branding"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/cas/client/validateLogin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Signs in with a CAS service ticket
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query: {
                    service: string;
                    ticket: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SignedInReply"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Signs in with a CAS service ticket
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ServiceTicket"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SignedInReply"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/checkCaptcha": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Checks a captcha, which uses it up
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["CaptchaAnswer"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/common/fileInfo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Names and sizes of the files that the caller may read
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    paths?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["StoredFile"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Names and sizes of the files that the caller may read
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["FilePaths"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["StoredFile"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/common/static/import/{id}/report.txt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The text report of an importExcel call
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/common/static/{path}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A file's bytes, for those who may read it
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    path: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/common/upload": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Stores a file; its path is also the message
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["StoredFile"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds a dictionary
         * @description Needs `dict:add`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["DictionaryForm"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/back/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Restores a dictionary
         * @description Needs `dict:delete`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Moves dictionaries to the recycle bin
         * @description Needs `dict:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/deleteBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Moves dictionaries to the recycle bin
         * @description Needs `dict:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/deleteList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The recycle bin
         * @description Needs `dict:delete`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Dictionary"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/deletePhysic/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes a dictionary for good
         * @description Needs `dict:delete`.
         */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edits a dictionary
         * @description Needs `dict:edit`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["DictionaryForm"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/exportXls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The list's rows as xlsx or CSV
         * @description Needs `dict:export`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    format?: components["schemas"]["ExportFormat"];
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    selections?: string[];
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/getDictItems/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A dictionary's items
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["DictEntry"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/importExcel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Imports a file and waits for the result; code 201 if rows were rejected
         * @description Needs `dict:import`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportSummary"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/importFile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Starts an import. The form may also have `preview` (true: write nothing) and `sheet` (a name)
         * @description Needs `dict:import`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportRun"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/importTemplate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An empty xlsx file to fill in
         * @description Needs `dict:import`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists dictionaries
         * @description Needs `dict:list`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["Dictionary"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/loadDict/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Searches a dictionary's enabled items
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    keyword?: string | null;
                    pageSize?: number | null;
                };
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["DictEntry"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/loadDictItem/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The texts of some values
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    key?: string[];
                };
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: string[];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/queryAllDictItems": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every dictionary's enabled items
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                [key: string]: components["schemas"]["DictEntry"][];
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dict/refleshCache": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Does nothing: dictionaries are never stale
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dictItem/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds an item
         * @description Needs `dict:edit`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["DictItemForm"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dictItem/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes items
         * @description Needs `dict:edit`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dictItem/deleteBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes items
         * @description Needs `dict:edit`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dictItem/dictItemCheck": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Succeeds if the value is free
         * @description Needs `dict:edit`.
         */
        get: {
            parameters: {
                query: {
                    dictId: string;
                    id?: string | null;
                    itemValue: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dictItem/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edits an item
         * @description Needs `dict:edit`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["DictItemForm"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/dictItem/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists a dictionary's items
         * @description Needs `dict:list`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["DictItem"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/duplicate/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Succeeds if the value is free; needs the table's menu
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    dataId?: string | null;
                    fieldName: string;
                    fieldVal?: string;
                    tableName: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/import/claimPasswords": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The new accounts' one-time passwords as xlsx; answers once
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ById"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/import/queryById": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The progress or result of one's own import
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportRun"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/import/rejectedRows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The rejected rows as xlsx
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/import/unclaimed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Own imports whose passwords still wait
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportRun"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/job/discard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes jobs that have been given up
         * @description Needs `job:discard`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/job/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Jobs that have failed, or wait for another attempt
         * @description Needs `status:view`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["FailedJob"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/job/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Runs failed jobs again now, with all their attempts
         * @description Needs `job:retry`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ByIds"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/log/exportXls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The list's entries as xlsx or CSV
         * @description Needs `log:export`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    format?: components["schemas"]["ExportFormat"];
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    selections?: string[];
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/log/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists log entries
         * @description Needs `log:list`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["LogEntry"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/log/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The state of the log's chain and its forwarding
         * @description Needs `log:verify`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["LogChainStatus"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/log/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Verifies every entry and link of the log
         * @description Needs `log:verify`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["LogVerification"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/log/verifyFile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Verifies an export of the log
         * @description Needs `log:verify`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["LogVerification"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Signs in with a password
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PasswordLogin"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SignedInReply"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/login/continue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Answers the step that a sign-in asked for
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["StepAnswer"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SignedInReply"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/login/options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The ways in that this server offers
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SignInOptions"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/login/passwordRules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a new password must be like
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["PasswordRules"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/loginfo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Visits in all and today
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["VisitTotals"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ends the token's session, if there is one
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/online/forceLogout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ends sessions
         * @description Needs `user:online`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ByIds"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/online/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists the sessions that are open
         * @description Needs `user:online`.
         */
        get: {
            parameters: {
                query?: {
                    cancelRequested?: boolean | null;
                    column?: string;
                    departId?: string | null;
                    includeInactive?: boolean | null;
                    keyword?: string | null;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["OnlineSession"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds a menu or button
         * @description Needs `permission:add`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PermissionForm"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/addPermissionRule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds a data rule
         * @description Needs `permission:rules`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["DataRuleForm"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes menus with all below them
         * @description Needs `permission:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/deleteBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes menus with all below them
         * @description Needs `permission:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/deletePermissionRule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes a data rule that nothing carries
         * @description Needs `permission:rules`.
         */
        delete: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edits or moves a menu or button
         * @description Needs `permission:edit`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PermissionForm"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/editPermissionRule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edits a data rule
         * @description Needs `permission:rules`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["DataRuleForm"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/explain": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a user holds, and from where
         * @description Needs `rights:explain`.
         */
        get: {
            parameters: {
                query: {
                    userId: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ExplainedRights"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/getPermRuleListByPermId": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A menu's data rules
         * @description Needs `permission:list`.
         */
        get: {
            parameters: {
                query: {
                    permissionId: string;
                    ruleName?: string | null;
                    ruleValue?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["DataRule"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/getSystemMenuList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One level; the top without `parentId`
         * @description Needs `permission:list`.
         */
        get: {
            parameters: {
                query?: {
                    parentId?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Permission"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/getSystemSubmenu": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One level; the top without `parentId`
         * @description Needs `permission:list`.
         */
        get: {
            parameters: {
                query?: {
                    parentId?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Permission"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/getSystemSubmenuBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One level under each of several menus
         * @description Needs `permission:list`.
         */
        get: {
            parameters: {
                query?: {
                    parentIds?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                [key: string]: components["schemas"]["Permission"][];
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/getUserPermissionByToken": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's menus and buttons
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["UserPermissions"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The whole tree
         * @description Needs `permission:list`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Permission"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/queryDepartPermission": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ids of what a department grants
         * @description Needs `role:list` or `depart:list`.
         */
        get: {
            parameters: {
                query?: {
                    departId?: string | null;
                    roleId?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: string[];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/queryPermissionRule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A menu's data rules
         * @description Needs `permission:list`.
         */
        get: {
            parameters: {
                query: {
                    permissionId: string;
                    ruleName?: string | null;
                    ruleValue?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["DataRule"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/queryRolePermission": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ids of what a role grants
         * @description Needs `role:list`.
         */
        get: {
            parameters: {
                query?: {
                    departId?: string | null;
                    roleId?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: string[];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/queryTreeList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The tree, for choosing from
         * @description Needs `permission:list` or `role:list` or `depart:list`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["PermissionChoices"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/reorder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Puts siblings in the given order
         * @description Needs `permission:edit`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["MenuOrder"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/ruleFields": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The fields that a menu's rules can test
         * @description Needs `permission:list`.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["RuleField"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/saveDepartPermission": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Grants to, and revokes from, a role or department
         * @description Needs `role:grant`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["GrantChange"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/permission/saveRolePermission": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Grants to, and revokes from, a role or department
         * @description Needs `role:grant`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["GrantChange"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/phoneLogin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Signs in with a code sent by SMS
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PhoneLogin"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SignedInReply"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/position/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds a position
         * @description Needs `position:add`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PositionInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/position/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes positions nobody holds
         * @description Needs `position:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/position/deleteBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes positions nobody holds
         * @description Needs `position:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/position/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edits a position
         * @description Needs `position:edit`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PositionInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/position/exportXls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The list's rows as xlsx or CSV
         * @description Needs `position:export`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    format?: components["schemas"]["ExportFormat"];
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    selections?: string[];
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/position/getSelectData": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every position, for a dropdown
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["PositionChoice"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/position/importExcel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Imports a file and waits for the result; code 201 if rows were rejected
         * @description Needs `position:import`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportSummary"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/position/importFile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Starts an import. The form may also have `preview` (true: write nothing) and `sheet` (a name)
         * @description Needs `position:import`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportRun"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/position/importTemplate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An empty xlsx file to fill in
         * @description Needs `position:import`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/position/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists positions
         * @description Needs `position:list` or `user:add` or `user:edit`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["Position"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/randomImage/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A new captcha, as a data URI
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    key: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: string;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/role/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds a role
         * @description Needs `role:add`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RoleForm"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/role/datarule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Chooses the data rules that bind a grant
         * @description Needs `role:grant`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["GrantRules"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/role/datarule/{permissionId}/{roleId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A menu's data rules
         * @description Needs `role:list`.
         */
        get: {
            parameters: {
                query?: {
                    dataRuleIds?: string[];
                    departId?: string | null;
                };
                header?: never;
                path: {
                    permissionId: string;
                    roleId: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["CarriedRules"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/role/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes roles that nobody holds
         * @description Needs `role:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/role/deleteBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes roles that nobody holds
         * @description Needs `role:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/role/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edits a role
         * @description Needs `role:edit`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RoleForm"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/role/exportXls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The list's rows as xlsx or CSV
         * @description Needs `role:export`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    format?: components["schemas"]["ExportFormat"];
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    selections?: string[];
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/role/importExcel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Imports a file and waits for the result; code 201 if rows were rejected
         * @description Needs `role:import`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportSummary"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/role/importFile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Starts an import. The form may also have `preview` (true: write nothing) and `sheet` (a name)
         * @description Needs `role:import`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportRun"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/role/importTemplate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An empty xlsx file to fill in
         * @description Needs `role:import`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/role/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists roles
         * @description Needs `role:list`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["Role"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/role/queryTreeList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The tree, for granting from
         * @description Needs `permission:list` or `role:list` or `depart:list`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["PermissionChoices"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/role/queryall": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Every role's name, for pickers
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["RoleChoice"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/schedule/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The next times of a cron expression
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    cron: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SchedulePreview"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/security/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The present state of each control
         * @description Needs `security:check`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SelfCheck"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/security/policy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The security policy, as set and in force
         * @description Needs `security:policy`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SecurityPolicyView"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        /**
         * Changes the security policy
         * @description Needs `security:policy`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["SecurityPolicyEdit"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SecurityPolicyView"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/selectDepart": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Switches to one of my departments
         * @description Open to any signed-in user.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["DepartChoice"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["UserInfoReply"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        /**
         * Switches to one of my departments
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["DepartChoice"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["UserInfoReply"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/session/endReason": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Why the policy ended the token's session
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: string | null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/session/keepAlive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Says that the user is there
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SessionStatus"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/session/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * When my session and my password run out
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SessionStatus"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sends a code to a phone or an e-mail address
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["CodeRequest"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The database, and background jobs by kind
         * @description Needs `status:view`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SystemStatus"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysAnnouncementSend/editByAnntIdAndUserId": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Marks a message as read
         * @description Open to any signed-in user.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ReadMark"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        /**
         * Marks a message as read
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ReadMark"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysAnnouncementSend/getMyAnnouncementSend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A page of one's messages
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    brief?: boolean;
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["ReceivedMessage"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysAnnouncementSend/readAll": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Marks every message as read
         * @description Open to any signed-in user.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        /**
         * Marks every message as read
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepart/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds a department
         * @description Needs `depart:add`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["DepartInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepart/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes subtrees and their memberships
         * @description Needs `depart:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepart/deleteBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes subtrees and their memberships
         * @description Needs `depart:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepart/deletePreview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a deletion would take
         * @description Needs `depart:delete`.
         */
        get: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["DepartDeletion"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepart/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edits a department
         * @description Needs `depart:edit`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["DepartInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepart/exportXls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The list's rows as xlsx or CSV
         * @description Needs `depart:export`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    format?: components["schemas"]["ExportFormat"];
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    selections?: string[];
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepart/importExcel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Imports a file and waits for the result; code 201 if rows were rejected
         * @description Needs `depart:import`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportSummary"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepart/importFile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Starts an import. The form may also have `preview` (true: write nothing) and `sheet` (a name)
         * @description Needs `depart:import`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportRun"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepart/importTemplate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An empty xlsx file to fill in
         * @description Needs `depart:import`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepart/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Moves a subtree
         * @description Needs `depart:move`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["DepartMove"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepart/queryDepartTreeSync": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One level of the tree
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    pid?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Department"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepart/queryIdTree": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The tree's ids and names
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["DepartName"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepart/queryTreeList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The department tree
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Department"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepart/searchBy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Departments whose name contains a text
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    keyWord: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Department"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepartPermission/datarule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Chooses the data rules that bind a grant
         * @description Needs `role:grant`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["GrantRules"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysDepartPermission/datarule/{permissionId}/{departId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A menu's data rules
         * @description Needs `role:list`.
         */
        get: {
            parameters: {
                query?: {
                    dataRuleIds?: string[];
                    roleId?: string | null;
                };
                header?: never;
                path: {
                    permissionId: string;
                    departId: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["CarriedRules"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysUserAgent/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sets a standing proxy
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["UserAgentInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysUserAgent/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Changes a standing proxy
         * @description Open to any signed-in user.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["UserAgentInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/sysUserAgent/queryByUserName": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Reads a standing proxy
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    userName?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["UserAgent"] | null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/tenant/queryList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Always empty: there is one organisation
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: string[];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/thirdApp/getEnabledType": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * No outside directory is synchronised
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SynchronisedDirectories"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/thirdLogin/callback/{provider}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where a provider returns to
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query?: {
                    code?: string | null;
                    state?: string | null;
                    ticket?: string | null;
                };
                header?: never;
                path: {
                    provider: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/thirdLogin/getLoginUser/{token}/{thirdType}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Signs in with the one-time code of a return from a provider
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    token: string;
                    thirdType: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SignedInReply"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Signs in with the one-time code of a return from a provider
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    token: string;
                    thirdType: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["SignedInReply"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/thirdLogin/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Where to go to sign in at a provider
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ProviderChoice"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ProviderAddress"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/accountCancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Asks an administrator to close an account
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PasswordLogin"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds an account
         * @description Needs `user:add`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["UserInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["AccountPassword"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/addSysUserRole": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Gives users a role
         * @description Needs `role:members`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NewRoleMembers"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/approveCancellation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Closes accounts as asked
         * @description Needs `user:review`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ByIds"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/approveRegistration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Opens accounts applied for
         * @description Needs `user:review`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RegistrationApproval"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/changPassword": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Resets someone's password
         * @description Needs `user:password`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PasswordReset"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["AccountPassword"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/changePassword": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Resets someone's password
         * @description Needs `user:password`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PasswordReset"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["AccountPassword"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/checkOnlyUser": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Succeeds if a username, phone or e-mail address is free
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query?: {
                    email?: string | null;
                    phone?: string | null;
                    username?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: boolean;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Moves accounts to the recycle bin
         * @description Needs `user:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/deleteBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Moves accounts to the recycle bin
         * @description Needs `user:delete`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/deleteRecycleBin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Purges deleted accounts
         * @description Needs `user:recycle`.
         */
        delete: {
            parameters: {
                query: {
                    userIds: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/deleteUserRole": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Takes a role from users
         * @description Needs `role:members`.
         */
        delete: {
            parameters: {
                query: {
                    roleId: string;
                    userId?: string | null;
                    userIds?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/deleteUserRoleBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Takes a role from users
         * @description Needs `role:members`.
         */
        delete: {
            parameters: {
                query: {
                    roleId: string;
                    userId?: string | null;
                    userIds?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edits an account
         * @description Needs `user:edit`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["UserInput"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/exportXls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The list's rows as xlsx or CSV
         * @description Needs `user:export`.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    format?: components["schemas"]["ExportFormat"];
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    selections?: string[];
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/frozenBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Freezes or unfreezes accounts
         * @description Needs `user:freeze`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["StatusChange"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/generateUserId": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An unused id
         * @description Needs `user:list`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: string;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/getCurrentUserDeparts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * My departments, and the current one
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["OwnDeparts"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/getMultiUser": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * People by any directory filter, as a bare array
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Person"][];
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/getUserInfo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The signed-in user
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["UserInfoReply"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/importExcel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Imports a file and waits for the result; code 201 if rows were rejected
         * @description Needs `user:import`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportSummary"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/importFile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Starts an import. The form may also have `preview` (true: write nothing) and `sheet` (a name)
         * @description Needs `user:import`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "multipart/form-data": {
                        /** Format: binary */
                        file: string;
                    };
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["ImportRun"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/importTemplate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * An empty xlsx file to fill in
         * @description Needs `user:import`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Accounts in scope or, for a caller without the user menu, the directory
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    cancelRequested?: boolean | null;
                    column?: string;
                    departId?: string | null;
                    includeInactive?: boolean | null;
                    keyword?: string | null;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["UserPage"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/passwordChange": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Sets a forgotten password, using the code up
         * @description Open to anyone.
         */
        get: {
            parameters: {
                query: {
                    email?: string | null;
                    password: string;
                    phone?: string | null;
                    smscode: string;
                    totp?: string | null;
                    username: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        /**
         * Sets a forgotten password, using the code up
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RecoveredPassword"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/pendingCounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How many applications are waiting
         * @description Needs `user:review`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["PendingApplications"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/phoneVerification": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Checks a code and names its account
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RecoveryCode"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["RecoveredAccount"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/putRecycleBin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Restores deleted accounts
         * @description Needs `user:recycle`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ByUserIds"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/queryByIds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * People by id
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    userIds: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Person"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/queryUserByDepId": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The people of a subtree
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    id: string;
                    realname?: string | null;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Person"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/queryUserComponentData": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The directory, for pickers
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    cancelRequested?: boolean | null;
                    column?: string;
                    departId?: string | null;
                    includeInactive?: boolean | null;
                    keyword?: string | null;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["Person"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/queryUserRole": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The ids of a user's roles
         * @description Needs `user:list`.
         */
        get: {
            parameters: {
                query: {
                    userId: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: string[];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/recycleBin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * As many of the last deleted as fit on a page
         * @description Needs `user:recycle`.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["User"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/recycleBinList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists deleted accounts
         * @description Needs `user:recycle`.
         */
        get: {
            parameters: {
                query?: {
                    cancelRequested?: boolean | null;
                    column?: string;
                    departId?: string | null;
                    includeInactive?: boolean | null;
                    keyword?: string | null;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["User"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Applies for an account
         * @description Open to anyone.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Registration"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/rejectCancellation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Declines to close accounts
         * @description Needs `user:review`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ByIds"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/rejectRegistration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Discards applications
         * @description Needs `user:review`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ByIds"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/resetTotp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Removes someone's second factor
         * @description Needs `user:totp`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ById"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/unlock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Forgets accounts' wrong passwords
         * @description Needs `user:unlock`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ByIds"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/updatePassword": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Changes my password and ends my other sessions
         * @description Open to any signed-in user.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["OwnPasswordChange"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        /**
         * Changes my password and ends my other sessions
         * @description Open to any signed-in user.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["OwnPasswordChange"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/userDepartList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A user's departments
         * @description Needs `user:list`.
         */
        get: {
            parameters: {
                query: {
                    userId: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["DepartName"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/user/userRoleList": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists a role's members
         * @description Needs `role:list`.
         */
        get: {
            parameters: {
                query: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    roleId: string;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["MemberRow"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/sys/visitInfo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Visits on each of the last seven days that had any
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["DayOfVisits"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/system/tConfigFiletype/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Adds an attachment category to a form
         * @description Needs `form:edit`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["AttachmentCategoryForm"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["Created"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/system/tConfigFiletype/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes attachment categories
         * @description Needs `form:edit`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/system/tConfigFiletype/deleteBatch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Deletes attachment categories
         * @description Needs `form:edit`.
         */
        delete: {
            parameters: {
                query?: {
                    id?: string | null;
                    ids?: string[];
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/system/tConfigFiletype/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Changes an attachment category
         * @description Needs `form:edit`.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["AttachmentCategoryForm"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: null;
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/system/tConfigFiletype/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Lists a form's attachment categories
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    column?: string;
                    order?: string;
                    pageNo?: number;
                    pageSize?: number;
                    superQueryMatchType?: string;
                    superQueryParams?: string;
                    type: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: {
                                /** Format: uint64 */
                                current: number;
                                /** Format: uint64 */
                                pages: number;
                                records: components["schemas"]["AttachmentCategory"][];
                                /** Format: uint64 */
                                size: number;
                                /** Format: uint64 */
                                total: number;
                            };
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/system/tConfigFiletype/queryByType": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Gives a form's attachment categories
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query: {
                    type: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["AttachmentCategory"][];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/vxeSocket/{userId}/{pageId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A WebSocket of changes to grids' rows
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: {
                    socketKey?: string | null;
                };
                header?: never;
                path: {
                    userId: string;
                    pageId: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/websocket/{userId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A WebSocket of one's own pushes
         * @description Open to any signed-in user.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    userId: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "*/*": string;
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/ywcj/tZszhYwcjReptile/synReptile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a run of each source; one that is running gives its current run
         * @description Needs `source:sync`.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["SourcesToSync"];
                };
            };
            responses: {
                /** @description The result. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: number;
                            message: string;
                            result: components["schemas"]["StartedRuns"];
                            success: boolean;
                            timestamp: number;
                        };
                    };
                };
                /** @description A failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Failure"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        AccountPassword: {
            id: string;
            /** @description The one-time password, if one was issued. It cannot be read again. */
            password: string | null;
        };
        AddedVariables: {
            added: string[];
            formCode: string;
        };
        /** @description The columns that every editable row has. Flatten it into a reply, and fill it with [`stamps!`](crate::stamps). */
        Announcement: {
            /** @description Stored paths, comma-joined. */
            attachments: string;
            busId: string | null;
            busType: string | null;
            /** @example 2026-03-09 14:30:00 */
            cancelTime: string | null;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            delFlag: string;
            departIds: string;
            /**
             * @description Accounts made later do not get a notice to everyone.
             * @example 2026-03-09 14:30:00
             */
            endTime: string | null;
            id: string;
            msgAbstract: string | null;
            /** @description 1: a notice; 2: a system message. */
            msgCategory: string;
            /** @description Sanitised HTML. */
            msgContent: string;
            /** @description The same as `id`. */
            msgId: string;
            /** @description The same as `titile`. */
            msgTxt: string;
            msgType: "ALL" | "USER";
            /** @description The page of the web app that the message leads to. */
            openPage: string | null;
            openType: string | null;
            /** @description L, M or H. */
            priority: string;
            /**
             * Format: int64
             * @description Send it back with an edit, which is refused if the row has changed since.
             */
            revision: number;
            roleIds: string;
            /** @example 2026-03-09 14:30:00 */
            scheduleTime: string | null;
            /** @description 0: not published; 1: published; 2: revoked. */
            sendStatus: string;
            /** @example 2026-03-09 14:30:00 */
            sendTime: string | null;
            /** @description A username. */
            sender: string | null;
            /** @description Filled by `queryById`. */
            senderName: string | null;
            /** @example 2026-03-09 14:30:00 */
            startTime: string | null;
            titile: string;
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
            /** @description Ids, each followed by a comma. The audience is empty for a mere recipient. */
            userIds: string;
        };
        /** @description In an edit, an absent field is kept and a blank one is cleared. */
        AnnouncementInput: {
            attachments?: string | null;
            departIds?: string | null;
            endTime?: string | null;
            /** @description For an edit. */
            id?: string | null;
            msgAbstract?: string | null;
            /** @description 1 (the default): a notice; 2: a system message. */
            msgCategory?: string | null;
            /** @description HTML. */
            msgContent?: string | null;
            /** @description ALL unless an audience is given. */
            msgType?: ("ALL" | "USER") | null;
            /** @description L (the default), M or H. */
            priority?: string | null;
            /** Format: int64 */
            revision?: number | null;
            roleIds?: string | null;
            startTime?: string | null;
            titile?: string | null;
            /** @description This and the next three are comma lists. */
            userIds?: string | null;
        };
        AnnouncementReader: {
            departId: string | null;
            id: string;
            /** @example 2026-03-09 14:30:00 */
            readTime: string | null;
            realname: string;
            username: string;
        };
        AnnouncementRelease: {
            id: string;
            /**
             * Format: int64
             * @description Refuses to publish a text that has changed since it was read.
             */
            revision?: number | null;
            /**
             * @description Absent: at once.
             * @example 2026-03-09 14:30:00
             */
            scheduleTime?: string | null;
        };
        AttachmentCategory: {
            /** @description Empty when any is accepted. */
            extensions: string[];
            id: string;
            /** @description Where a record's data holds the files' paths. */
            key: string;
            name: string;
            required: boolean;
            /** @description The form's code. */
            type: string;
        };
        AttachmentCategoryForm: {
            extensions?: string[] | null;
            /** @description For an edit. */
            id?: string | null;
            name?: string | null;
            required?: boolean | null;
            /** @description For a new category. */
            type?: string | null;
        };
        Backup: {
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /** @example 2026-03-09 14:30:00 */
            endTime: string | null;
            /** Format: int64 */
            fileCount: number | null;
            id: string;
            /** @description The archive's file name. */
            name: string;
            /** @description Why it failed, or what it lacks. */
            problem: string | null;
            /** Format: int64 */
            rowCount: number | null;
            scheduled: boolean;
            /** Format: int64 */
            size: number | null;
            status: components["schemas"]["BackupStatus"];
        };
        BackupOverview: {
            /** @description None when backups are made only on demand. */
            cron: string | null;
            /**
             * Format: uint32
             * @description How many scheduled archives are kept.
             */
            keep: number;
            /** @description Of the key that a restore will ask for. */
            keyFingerprint: string;
            /**
             * @description Of the newest complete backup, the command's included.
             * @example 2026-03-09 14:30:00
             */
            lastTime: string | null;
            /** @description The folder or bucket that holds the archives. */
            location: string;
            /** @example 2026-03-09 14:30:00 */
            nextTime: string | null;
            /** Format: int64 */
            revision: number;
        };
        BackupPlanInput: {
            /** @description Absent or blank switches the schedule off. */
            cron?: string | null;
            /** Format: uint32 */
            keep: number;
            /** Format: int64 */
            revision?: number | null;
        };
        /** @enum {string} */
        BackupStatus: "running" | "complete" | "incomplete" | "failed";
        BatchResult: {
            message: string;
            success: boolean;
            taskId: string;
            /** @description Empty for a task that was never the caller's. */
            title: string;
        };
        /**
         * @description "1" draft, "2" running, "3" approved, "4" void or closed, "5" suspended, "6" refused.
         * @enum {string}
         */
        BpmStatus: "1" | "2" | "3" | "4" | "5" | "6";
        BpmnFile: {
            formCode?: string | null;
            /** @description The flow whose draft it replaces. By default it makes a new one. */
            id?: string | null;
            xml: string;
        };
        Branding: {
            /** @default 中枢办公平台 */
            branchName: string;
            /** @default Copyright © 中枢 */
            copyright: string;
            /**
             * @description A stored path.
             * @default null
             */
            logo: string | null;
            /**
             * Format: int64
             * @default 1
             */
            revision: number;
        };
        /** @description An absent field is kept. */
        BrandingEdit: {
            branchName?: string | null;
            copyright?: string | null;
            /** @description The stored path of an image; blank restores the built-in logo. */
            logo?: string | null;
            /** Format: int64 */
            revision?: number | null;
        };
        ButtonAuth: {
            action: string;
            describe: string;
            /** @description "0" when the control is switched off. */
            status: string;
            /** @description Without the grant, "1" hides the control and "2" disables it. */
            type: string;
        };
        ById: {
            id: string;
        };
        /** @description Serves both `delete?id` and `deleteBatch?ids`. */
        ByIds: {
            id?: string | null;
            /** @default [] */
            ids?: string[];
        };
        ByInstanceId: {
            processInstanceId: string;
        };
        ByTaskId: {
            taskId: string;
        };
        ByTaskIdInput: {
            taskId: string;
        };
        ByUserIds: {
            userIds: string[];
        };
        ByUserName: {
            userName: string;
        };
        ByVersion: {
            processDefinitionId: string;
        };
        CaptchaAnswer: {
            captcha?: string | null;
            checkKey?: string | null;
        };
        CaptchaKey: {
            /** @description Chosen by the client, and sent back as `checkKey`. */
            key: string;
        };
        CarriedRules: {
            datarule: components["schemas"]["DataRule"][];
            /** @description Comma-joined ids of the rules that the grant carries. */
            drChecked: string;
        };
        CategoriesOfForm: {
            type: string;
        };
        ChannelPreset: {
            channel: components["schemas"]["HttpChannel"];
            help: string;
            id: components["schemas"]["ChannelPresetId"];
            name: string;
            variables: components["schemas"]["ChannelVariable"][];
        };
        /** @enum {string} */
        ChannelPresetId: "wecomApp" | "wecomRobot" | "dingtalkApp" | "dingtalkRobot" | "custom";
        /** @enum {string} */
        ChannelPresetIdInput: "wecomApp" | "wecomRobot" | "dingtalkApp" | "dingtalkRobot" | "custom";
        ChannelSettings: {
            /** @description A secret variable shows as `******`. */
            http: components["schemas"]["HttpChannel"] | null;
            /** @description Whether the server's settings name an SMTP server. */
            mailAvailable: boolean;
            mailEnabled: boolean;
            presets: components["schemas"]["ChannelPreset"][];
            publicUrl: string;
        };
        ChannelSettingsInput: {
            /** @description `******` keeps a secret variable. */
            http?: components["schemas"]["HttpChannelInput"] | null;
            /** @default false */
            mailEnabled?: boolean;
            publicUrl?: string | null;
        };
        ChannelSigning: "none" | "dingtalk";
        ChannelSigningInput: "none" | "dingtalk";
        ChannelTest: {
            via: components["schemas"]["NoticeChannel"];
        };
        ChannelVariable: {
            label: string;
            name: string;
            secret: boolean;
        };
        /**
         * @description A code counts only for what it was asked for: 0 sign-in, 1 registration, 2 a forgotten password.
         * @enum {string}
         */
        CodePurpose: "0" | "1" | "2";
        CodeRequest: {
            /** @description Instead of `mobile`; not for signing in. */
            email?: string | null;
            mobile?: string | null;
            smsmode: components["schemas"]["CodePurpose"];
        };
        CollectRun: {
            /** Format: int64 */
            added: number;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /** @example 2026-03-09 14:30:00 */
            endTime: string | null;
            errors: components["schemas"]["CollectRunError"][];
            /** Format: int64 */
            failed: number;
            /**
             * Format: int64
             * @description Notice pages that answered.
             */
            fetched: number;
            /**
             * Format: int64
             * @description Rows on those pages.
             */
            found: number;
            id: string;
            /** @description Why the run waits, or stopped short. */
            message: string | null;
            /**
             * Format: int64
             * @description List pages read.
             */
            pages: number;
            /** @description The first page had no rows, or no notice had content, as after a change of the site's layout. */
            rulesUnmatched: boolean;
            /** @description Started by the source's `cron`, not by a person. */
            scheduled: boolean;
            sourceId: string;
            sourceName: string;
            /** @example 2026-03-09 14:30:00 */
            startTime: string | null;
            status: components["schemas"]["CollectRunStatus"];
            /** Format: int64 */
            unchanged: number;
            /** Format: int64 */
            updated: number;
        };
        CollectRunError: {
            message: string;
            url: string;
        };
        /** @enum {string} */
        CollectRunStatus: "queued" | "running" | "succeeded" | "partial" | "failed" | "blocked" | "cancelled";
        /** @description The columns that every editable row has. Flatten it into a reply, and fill it with [`stamps!`](crate::stamps). */
        CollectSource: {
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            cron: string | null;
            /** Format: int64 */
            delayMs: number;
            enabled: boolean;
            hasSecretHeaders: boolean;
            id: string;
            lastRun: components["schemas"]["CollectRun"] | null;
            listUrl: string;
            /** Format: int64 */
            maxPages: number;
            name: string;
            /** @example 2026-03-09 14:30:00 */
            nextRunTime: string | null;
            otherHosts: string[];
            /**
             * Format: int64
             * @description Send it back with an edit, which is refused if the row has changed since.
             */
            revision: number;
            rules: components["schemas"]["ListRules"];
            trouble: components["schemas"]["CollectSourceTrouble"] | null;
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
        };
        /** @description To add a source, give at least `name` and `listUrl`. To edit one, give `id` and what changes. */
        CollectSourceInput: {
            /** @description When it runs by itself, in the server's zone. Empty for never. */
            cron?: string | null;
            /**
             * Format: int64
             * @description The least time between two requests; 1000 unless given.
             */
            delayMs?: number | null;
            enabled?: boolean | null;
            id?: string | null;
            listUrl?: string | null;
            /**
             * Format: int64
             * @description The most list pages that one run reads; 10 unless given.
             */
            maxPages?: number | null;
            name?: string | null;
            /** @description Further host names of the same site, which its links may lead to. */
            otherHosts?: string[] | null;
            /** Format: int64 */
            revision?: number | null;
            rules?: components["schemas"]["ListRulesInput"] | null;
            /** @description Each as `Name: value`. They are stored sealed and never shown again; an empty list clears them. */
            secretHeaders?: string[] | null;
        };
        /**
         * @description Why a source needs its owner's attention, until a run works again.
         * @enum {string}
         */
        CollectSourceTrouble: "unmatched" | "blocked" | "failing";
        /** @description Official names. A municipality is its own city, and so is a county that a province governs itself. */
        CollectedNotice: {
            agency: string | null;
            awardYuan: string | null;
            budgetYuan: string | null;
            city: string | null;
            county: string | null;
            /** @description `YYYY-MM-DD`, followed by the time of day in China where the notice gives one. */
            deadline: string | null;
            /** @example 2026-03-09 14:30:00 */
            fetchTime: string;
            id: string;
            noticeType: components["schemas"]["NoticeType"];
            passages: components["schemas"]["NoticePassage"][];
            projectCode: string | null;
            province: string | null;
            /** Format: date */
            publishDate: string | null;
            purchaser: string | null;
            /** @description As the page writes it. */
            region: string | null;
            sourceName: string | null;
            /** @description The project's fields that were taken from this notice. */
            supplies: components["schemas"]["NoticeField"][];
            title: string | null;
            url: string;
            winners: string[];
        };
        /** @description Each field is from the latest notice that states it; winners and awards add up over lots. */
        CollectedProject: {
            agency: string | null;
            awardYuan: string | null;
            budgetYuan: string | null;
            city: string | null;
            county: string | null;
            /**
             * @description When its first notice was collected.
             * @example 2026-03-09 14:30:00
             */
            createTime: string;
            deadline: string | null;
            /** @example 2026-03-09 14:30:00 */
            followTime: string | null;
            /** @description The username of whoever has it as a lead. */
            follower: string | null;
            followerName: string | null;
            id: string;
            /** Format: int64 */
            noticeCount: number;
            noticeType: components["schemas"]["NoticeType"];
            projectCode: string | null;
            province: string | null;
            publishDate: string | null;
            purchaser: string | null;
            /** @description As the notice writes it. */
            region: string | null;
            /** @description Plain text round a keyword, in a query that has one. */
            snippet: string | null;
            title: string;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string;
            winners: string[];
        };
        /** @description Each field is from the latest notice that states it; winners and awards add up over lots. */
        CollectedProjectDetail: {
            agency: string | null;
            awardYuan: string | null;
            budgetYuan: string | null;
            city: string | null;
            corrections: components["schemas"]["ProjectCorrection"][];
            county: string | null;
            /**
             * @description When its first notice was collected.
             * @example 2026-03-09 14:30:00
             */
            createTime: string;
            deadline: string | null;
            /** @example 2026-03-09 14:30:00 */
            followTime: string | null;
            /** @description The username of whoever has it as a lead. */
            follower: string | null;
            followerName: string | null;
            id: string;
            /** @description The title without the words for a notice's stage. */
            name: string;
            /** @description Newest first. */
            notes: components["schemas"]["LeadNote"][];
            /** Format: int64 */
            noticeCount: number;
            noticeType: components["schemas"]["NoticeType"];
            /** @description Oldest first. */
            notices: components["schemas"]["CollectedNotice"][];
            projectCode: string | null;
            province: string | null;
            publishDate: string | null;
            purchaser: string | null;
            /** @description As the notice writes it. */
            region: string | null;
            /** @description Plain text round a keyword, in a query that has one. */
            snippet: string | null;
            title: string;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string;
            winners: string[];
        };
        Created: {
            id: string;
        };
        /** @description The columns that every editable row has. Flatten it into a reply, and fill it with [`stamps!`](crate::stamps). */
        DataRule: {
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            id: string;
            permissionId: string;
            /**
             * Format: int64
             * @description Send it back with an edit, which is refused if the row has changed since.
             */
            revision: number;
            ruleColumn: string;
            ruleConditions: string;
            ruleName: string;
            ruleValue: string;
            /** @description "1" when active. */
            status: string;
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
        };
        DataRuleForm: {
            /** @description For an edit. */
            id?: string | null;
            /** @description For a new rule. */
            permissionId?: string | null;
            /** Format: int64 */
            revision?: number | null;
            ruleColumn?: string | null;
            ruleConditions?: string | null;
            ruleName?: string | null;
            ruleValue?: string | null;
            status?: string | null;
        };
        /**
         * @description Whose rows a role's menus show.
         * @enum {string}
         */
        DataScope: "all" | "departAndBelow" | "depart" | "chosen" | "self";
        /**
         * @description Whose rows a role's menus show.
         * @enum {string}
         */
        DataScopeInput: "all" | "departAndBelow" | "depart" | "chosen" | "self";
        DatabaseStatus: {
            kind: string;
            /**
             * Format: double
             * @description Of the simplest query, with the wait for a connection.
             */
            roundTripMs: number;
            /** Format: int64 */
            sizeBytes: number;
            version: string;
        };
        DayOfProjects: {
            /**
             * Format: int64
             * @description Projects first found on that day.
             */
            count: number;
            /** Format: date */
            date: string;
        };
        DayOfVisits: {
            /** Format: int64 */
            ip: number;
            /** @description `yyyy-MM-dd` */
            tian: string;
            /** @description `MM-dd` */
            type: string;
            /** Format: int64 */
            visit: number;
        };
        DepartChoice: {
            orgCode: string;
            username?: string | null;
        };
        DepartDeletion: {
            /** Format: uint */
            descendants: number;
            /**
             * Format: uint64
             * @description They keep their accounts.
             */
            members: number;
            /** @description Names of the roles whose data scope lists one of the departments. */
            scopedRoles: string[];
        };
        /** @description In an edit, an absent field is kept and a blank one is cleared. */
        DepartInput: {
            address?: string | null;
            departName?: string | null;
            departNameAbbr?: string | null;
            departNameEn?: string | null;
            /** Format: int32 */
            departOrder?: number | null;
            description?: string | null;
            fax?: string | null;
            /** @description Comma-joined; replaces the heads. */
            headUserIds?: string | null;
            id?: string | null;
            memo?: string | null;
            mobile?: string | null;
            orgCategory?: string | null;
            parentId?: string | null;
            /** Format: int64 */
            revision?: number | null;
        };
        DepartLevel: {
            /** @description The parent's id; the top level without it. */
            pid?: string | null;
        };
        DepartMove: {
            /** @description The sibling that will come next; without one the department goes last. */
            beforeId?: string | null;
            id: string;
            /** @description Empty for the top level. */
            parentId: string;
        };
        DepartName: {
            children: components["schemas"]["DepartName"][];
            key: string;
            title: string;
            value: string;
        };
        DepartPeople: {
            /** @description The department's id. */
            id: string;
            realname?: string | null;
        };
        DepartSearch: {
            keyWord: string;
        };
        Department: {
            address: string | null;
            children: components["schemas"]["Department"][] | null;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            delFlag: string;
            departName: string;
            departNameAbbr: string | null;
            departNameEn: string | null;
            /** Format: int64 */
            departOrder: number;
            description: string | null;
            fax: string | null;
            /** @description Comma-joined. */
            headUserIds: string | null;
            id: string;
            isLeaf: boolean;
            key: string;
            /** @description Whether it lies in the caller's data scope for the department menu. If not, the rest is null. */
            manageable: boolean;
            memo: string | null;
            mobile: string | null;
            orgCategory: string;
            orgCode: string;
            /** @description The depth, from "1". */
            orgType: string;
            /** @description Empty at the top. */
            parentId: string;
            /** @description The readings and initials of each character of the name: 支行 gives `zhi z,xing x hang h`. */
            pinyin: string;
            /** Format: int64 */
            revision: number;
            status: string;
            title: string;
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
            value: string;
        };
        DeployCheck: {
            problems: components["schemas"]["DeployProblem"][];
        };
        /** @description One reason why a graph cannot be deployed. */
        DeployProblem: {
            /** @description The flow out of that node, where the fault lies in one. */
            flowId: string | null;
            message: string;
            /** @description Absent when the graph as a whole is at fault. */
            nodeId: string | null;
            /** @description The ids of the nodes on a run that goes wrong, in order, where the problem is such a run. */
            run: string[];
        };
        Deployment: {
            /** @description Why it was refused. */
            problems: components["schemas"]["DeployProblem"][];
            processDefinitionId: string | null;
            /** Format: int64 */
            version: number | null;
        };
        DeviceChoice: {
            /** @description All the others unless given. */
            id?: string | null;
        };
        DictCode: {
            code: string;
        };
        /** @description An item as calls send it. */
        DictEntry: {
            /**
             * Format: uint8
             * @description 0 when disabled.
             */
            status: number;
            text: string;
            /** @description The same as `text`. */
            title: string;
            value: string;
        };
        /** @description The columns that every editable row has. Flatten it into a reply, and fill it with [`stamps!`](crate::stamps). */
        DictItem: {
            builtin: boolean;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            description: string | null;
            dictId: string;
            id: string;
            itemText: string;
            itemValue: string;
            /**
             * Format: int64
             * @description Send it back with an edit, which is refused if the row has changed since.
             */
            revision: number;
            /** Format: int64 */
            sortOrder: number;
            /**
             * Format: int64
             * @description 1 when enabled.
             */
            status: number;
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
        };
        DictItemForm: {
            description?: string | null;
            /** @description For a new item. */
            dictId?: string | null;
            /** @description For an edit. */
            id?: string | null;
            itemText?: string | null;
            itemValue?: string | null;
            /** Format: int64 */
            revision?: number | null;
            /** Format: double */
            sortOrder?: number | null;
            /** Format: uint8 */
            status?: number | null;
        };
        DictItemValue: {
            dictId: string;
            /** @description The item being edited. */
            id?: string | null;
            itemValue: string;
        };
        DictSearch: {
            code: string;
            keyword?: string | null;
            /** Format: uint32 */
            pageSize?: number | null;
        };
        DictValues: {
            code: string;
            /** @default [] */
            key?: string[];
        };
        /** @description The columns that every editable row has. Flatten it into a reply, and fill it with [`stamps!`](crate::stamps). */
        Dictionary: {
            builtin: boolean;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            /** Format: uint8 */
            delFlag: number;
            description: string | null;
            dictCode: string;
            dictName: string;
            id: string;
            /**
             * Format: int64
             * @description Send it back with an edit, which is refused if the row has changed since.
             */
            revision: number;
            /**
             * Format: int64
             * @description 0 for text values, 1 for numbers.
             */
            type: number;
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
        };
        DictionaryForm: {
            description?: string | null;
            dictCode?: string | null;
            dictName?: string | null;
            /** @description For an edit. */
            id?: string | null;
            /** Format: int64 */
            revision?: number | null;
            /** Format: int64 */
            type?: number | null;
        };
        DraftToDeploy: {
            id: string;
            /**
             * Format: int64
             * @description The draft that the caller has seen. A newer one is then refused.
             */
            revision?: number | null;
        };
        DuplicateCheck: {
            /** @description The row being edited. */
            dataId?: string | null;
            fieldName: string;
            /** @default  */
            fieldVal?: string;
            tableName: string;
        };
        ExplainedRights: {
            /** @description False for a frozen or unapproved account, which can use none of this. */
            active: boolean;
            currentDepart: string | null;
            departs: string[];
            /** @description Menus in order, each followed by its buttons. */
            held: components["schemas"]["HeldPermission"][];
            realname: string;
            roles: string[];
            username: string;
        };
        /** @enum {string} */
        ExportFormat: "xlsx" | "csv";
        ExportOptions: {
            format?: components["schemas"]["ExportFormat"];
            /**
             * @description Only the rows with these ids.
             * @default []
             */
            selections?: string[];
        };
        FailedJob: {
            /** Format: int64 */
            attempts: number;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            error: string;
            /** @description Given up. Otherwise it is tried again by itself. */
            failed: boolean;
            id: string;
            kind: string;
            name: string;
            /**
             * @description When it was given up, or else when it is tried next.
             * @example 2026-03-09 14:30:00
             */
            runTime: string;
        };
        Failure: {
            code: number;
            fieldErrors?: {
                [key: string]: string;
            };
            message: string;
            result: unknown;
            success: boolean;
            timestamp: number;
        };
        FieldChange: {
            after: string | null;
            before: string | null;
            field: string;
        };
        FieldCorrection: {
            field: components["schemas"]["NoticeFieldInput"];
            id: string;
            /** @description Absent or blank says that the notices do not state it. */
            value?: string | null;
            /**
             * @description Goes back to what the notices say.
             * @default false
             */
            withdraw?: boolean;
        };
        FilePath: {
            path: string;
        };
        FilePaths: {
            /** @default [] */
            paths?: string[];
        };
        FirstCode: {
            /** @description From the new authenticator. */
            totp: string;
        };
        FlowTiming: {
            handlers: components["schemas"]["HandlerTiming"][];
            nodes: components["schemas"]["NodeTiming"][];
            /** Format: uint64 */
            requests: number;
        };
        FlowToExport: {
            id: string;
            /** @description By default, the draft. */
            processDefinitionId?: string | null;
        };
        FormByIdOrCode: {
            code?: string | null;
            id?: string | null;
        };
        /** @enum {string} */
        FormDefault: "today" | "now" | "me" | "myDepart";
        /** @enum {string} */
        FormDefaultInput: "today" | "now" | "me" | "myDepart";
        /** @description The columns that every editable row has. Flatten it into a reply, and fill it with [`stamps!`](crate::stamps). */
        FormDefinition: {
            code: string;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            departIds: string[];
            /** @description Whether it has a deployed flow, without which its records stay drafts. */
            deployed: boolean;
            description: string | null;
            enabled: boolean;
            fields: components["schemas"]["FormField"][];
            /** @description Whether the caller may fill it in now. */
            fillable: boolean;
            hasFlow: boolean;
            icon: string | null;
            id: string;
            /** @description Whether it has a list page of its own in the menu. */
            inMenu: boolean;
            name: string;
            /**
             * Format: int64
             * @description Send it back with an edit, which is refused if the row has changed since.
             */
            revision: number;
            /** @description With both of these empty, anyone may fill it in. */
            roleIds: string[];
            /** Format: int64 */
            sortNo: number;
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
            /** Format: int64 */
            version: number;
        };
        FormDesign: {
            /** @description For a new form. It never changes. */
            code?: string | null;
            departIds?: string[] | null;
            description?: string | null;
            enabled?: boolean | null;
            fields?: components["schemas"]["FormFieldInput"][] | null;
            icon?: string | null;
            /** @description For an edit. */
            id?: string | null;
            inMenu?: boolean | null;
            name?: string | null;
            /** Format: int64 */
            revision?: number | null;
            roleIds?: string[] | null;
            /** Format: int64 */
            sortNo?: number | null;
        };
        FormDictionary: {
            code: string;
            name: string;
        };
        FormDraft: {
            complete: boolean;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            formCode: string;
            formName: string;
            id: string;
            summary: string;
        };
        FormField: {
            /** @description The extensions that an upload may have. */
            accept?: string[];
            authPrefix?: string | null;
            columns?: components["schemas"]["FormField"][];
            /** @description A checkbox's checked and unchecked values. */
            customValue?: string[];
            defaultFrom?: components["schemas"]["FormDefault"] | null;
            defaultValue?: string | null;
            /** @description Takes the choices from a dictionary instead of `options`. */
            dictCode?: string | null;
            disabled?: boolean;
            dragSort?: boolean;
            expand?: boolean;
            /** @description In the list page's search bar. */
            filterable?: boolean;
            formula?: string | null;
            frozen?: boolean;
            help?: string | null;
            key: string;
            /** @default  */
            label: string;
            /** @description The next select, which offers only the options whose `parent` is this one's value. */
            linkageKey?: string | null;
            /** @description A column of the list page. */
            listed?: boolean;
            max?: string | null;
            min?: string | null;
            /** @description Lets a user, department or upload field hold several. */
            multiple?: boolean;
            /** @description The key of a date or time that this one may not precede. */
            notBefore?: string | null;
            options?: components["schemas"]["FormOption"][];
            pagination?: boolean;
            placeholder?: string | null;
            /**
             * Format: uint32
             * @description The most decimal places that a number may have, up to 4.
             */
            precision?: number | null;
            required?: boolean;
            responseName?: string | null;
            rowNumber?: boolean | null;
            rowSelection?: boolean | null;
            serial?: components["schemas"]["FormSerial"] | null;
            showWhen?: components["schemas"]["FormShowWhen"] | null;
            size?: components["schemas"]["FormGridSize"] | null;
            sortKey?: string | null;
            statistics?: components["schemas"]["FormStatistic"][];
            store?: string | null;
            subForm?: boolean;
            /** @description Shown in the one-line summary of a record. */
            summary?: boolean;
            /** Format: uint32 */
            tagSplit?: number | null;
            text?: string | null;
            /** @description Another name for `label`. A column is sent with both. */
            title?: string | null;
            type: components["schemas"]["FormFieldType"];
            validateRules?: components["schemas"]["FormRule"][];
            wide?: boolean;
            width?: string | null;
        };
        FormFieldInput: {
            /** @description The extensions that an upload may have. */
            accept?: string[];
            authPrefix?: string | null;
            columns?: components["schemas"]["FormFieldInput"][];
            /** @description A checkbox's checked and unchecked values. */
            customValue?: string[];
            defaultFrom?: components["schemas"]["FormDefaultInput"] | null;
            defaultValue?: string | null;
            /** @description Takes the choices from a dictionary instead of `options`. */
            dictCode?: string | null;
            disabled?: boolean;
            dragSort?: boolean;
            expand?: boolean;
            /** @description In the list page's search bar. */
            filterable?: boolean;
            formula?: string | null;
            frozen?: boolean;
            help?: string | null;
            key: string;
            /** @default  */
            label?: string;
            /** @description The next select, which offers only the options whose `parent` is this one's value. */
            linkageKey?: string | null;
            /** @description A column of the list page. */
            listed?: boolean;
            max?: string | number | null;
            min?: string | number | null;
            /** @description Lets a user, department or upload field hold several. */
            multiple?: boolean;
            /** @description The key of a date or time that this one may not precede. */
            notBefore?: string | null;
            options?: components["schemas"]["FormOptionInput"][];
            pagination?: boolean;
            placeholder?: string | null;
            /**
             * Format: uint32
             * @description The most decimal places that a number may have, up to 4.
             */
            precision?: number | null;
            required?: boolean;
            responseName?: string | null;
            rowNumber?: boolean | null;
            rowSelection?: boolean | null;
            serial?: components["schemas"]["FormSerialInput"] | null;
            showWhen?: components["schemas"]["FormShowWhenInput"] | null;
            size?: components["schemas"]["FormGridSizeInput"] | null;
            sortKey?: string | null;
            statistics?: components["schemas"]["FormStatisticInput"][];
            store?: string | null;
            subForm?: boolean;
            /** @description Shown in the one-line summary of a record. */
            summary?: boolean;
            /** Format: uint32 */
            tagSplit?: number | null;
            text?: string | null;
            /** @description Another name for `label`. A column is sent with both. */
            title?: string | null;
            type: components["schemas"]["FormFieldTypeInput"];
            validateRules?: components["schemas"]["FormRuleInput"][];
            wide?: boolean;
            width?: string | null;
        };
        /** @enum {string} */
        FormFieldType: "input" | "textarea" | "inputNumber" | "select" | "select-search" | "select-multiple" | "radio" | "checkbox" | "date" | "datetime" | "time" | "upload" | "progress" | "tags" | "user" | "depart" | "normal" | "hidden" | "grid" | "serial" | "slot" | "row-number" | "expand" | "drag-sort";
        /** @enum {string} */
        FormFieldTypeInput: "input" | "textarea" | "inputNumber" | "select" | "select-search" | "select-multiple" | "radio" | "checkbox" | "date" | "datetime" | "time" | "upload" | "progress" | "tags" | "user" | "depart" | "normal" | "hidden" | "grid" | "serial" | "slot" | "row-number" | "expand" | "drag-sort";
        /** @enum {string} */
        FormGridSize: "medium" | "small" | "mini" | "tiny";
        /** @enum {string} */
        FormGridSizeInput: "medium" | "small" | "mini" | "tiny";
        /** @enum {string} */
        FormHandler: "idCard" | "creditCode" | "bankCard";
        /** @enum {string} */
        FormHandlerInput: "idCard" | "creditCode" | "bankCard";
        FormOption: {
            disabled?: boolean;
            parent?: string | null;
            /** @default  */
            text: string;
            value: string;
        };
        FormOptionInput: {
            disabled?: boolean;
            /** @description Other names for `text`. */
            label?: string | null;
            parent?: string | null;
            /** @default  */
            text?: string;
            title?: string | null;
            value: string;
        };
        /** @description The columns that every editable row has. Flatten it into a reply, and fill it with [`stamps!`](crate::stamps). */
        FormRecord: {
            bpmStatus: components["schemas"]["BpmStatus"];
            /** @description False while it holds what was saved without being checked. */
            complete: boolean;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            /** @description Values by field key. Numbers travel as strings, several choices joined by commas, and a grid as its rows. */
            data: {
                [key: string]: unknown;
            };
            deletable: boolean;
            departId: string | null;
            /** @description By the caller, now. */
            editable: boolean;
            /** @description By path. */
            files: {
                [key: string]: components["schemas"]["StoredFile"];
            };
            formCode: string;
            /** Format: int64 */
            formVersion: number;
            id: string;
            /** @description The name of each stored code, by `key` or `gridKey.columnKey`. */
            labels: {
                [key: string]: {
                    [key: string]: string;
                };
            };
            processInstanceId: string | null;
            /**
             * Format: int64
             * @description Send it back with an edit, which is refused if the row has changed since.
             */
            revision: number;
            summary: string;
            /** @description The fields as they are shown: names for codes, and numbers with their commas. */
            texts: {
                [key: string]: string;
            };
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
        };
        /** @description The columns that every editable row has. Flatten it into a reply, and fill it with [`stamps!`](crate::stamps). */
        FormRecordDetail: {
            bpmStatus: components["schemas"]["BpmStatus"];
            /** @description False while it holds what was saved without being checked. */
            complete: boolean;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            /** @description Values by field key. Numbers travel as strings, several choices joined by commas, and a grid as its rows. */
            data: {
                [key: string]: unknown;
            };
            deletable: boolean;
            departId: string | null;
            /** @description By the caller, now. */
            editable: boolean;
            /** @description Those of the version that it was written under. */
            fields: components["schemas"]["FormField"][];
            /** @description By path. */
            files: {
                [key: string]: components["schemas"]["StoredFile"];
            };
            formCode: string;
            formName: string;
            /** Format: int64 */
            formVersion: number;
            id: string;
            /** @description The name of each stored code, by `key` or `gridKey.columnKey`. */
            labels: {
                [key: string]: {
                    [key: string]: string;
                };
            };
            processInstanceId: string | null;
            /**
             * Format: int64
             * @description Send it back with an edit, which is refused if the row has changed since.
             */
            revision: number;
            summary: string;
            /** @description The fields as they are shown: names for codes, and numbers with their commas. */
            texts: {
                [key: string]: string;
            };
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
        };
        FormRecordEdit: {
            code: string;
            /** @description A key that is absent or null keeps its value; "" clears it; a grid is replaced whole. */
            data: {
                [key: string]: unknown;
            };
            id: string;
            /** @description Comes back in the socket's frames, so that the page that saved can ignore them. */
            pageId?: string | null;
            /** @default false */
            partial?: boolean;
            /** Format: int64 */
            revision: number;
        };
        FormRule: {
            handler?: components["schemas"]["FormHandler"] | null;
            /** @description `${title}` stands for the field's label. */
            message?: string | null;
            /** @description A pattern's name, or a regular expression. */
            pattern?: string | null;
            required?: boolean;
            unique?: boolean;
        };
        FormRuleInput: {
            handler?: components["schemas"]["FormHandlerInput"] | null;
            /** @description `${title}` stands for the field's label. */
            message?: string | null;
            /** @description A pattern's name, or a regular expression. */
            pattern?: string | null;
            required?: boolean;
            unique?: boolean;
        };
        FormSerial: {
            /** @default day */
            date: components["schemas"]["FormSerialDate"];
            /**
             * Format: uint8
             * @default 4
             */
            digits: number;
            /** @default  */
            prefix: string;
        };
        /** @enum {string} */
        FormSerialDate: "none" | "year" | "month" | "day";
        /** @enum {string} */
        FormSerialDateInput: "none" | "year" | "month" | "day";
        FormSerialInput: {
            /** @default day */
            date?: components["schemas"]["FormSerialDateInput"];
            /**
             * Format: uint8
             * @default 4
             */
            digits?: number;
            /** @default  */
            prefix?: string;
        };
        FormShowRule: {
            key: string;
            /** @enum {string} */
            op: "eq" | "ne" | "gt" | "ge" | "lt" | "le" | "in" | "notIn" | "contains" | "empty" | "notEmpty";
            value?: string | null;
        };
        FormShowRuleInput: {
            key: string;
            /** @enum {string} */
            op: "eq" | "ne" | "gt" | "ge" | "lt" | "le" | "in" | "notIn" | "contains" | "empty" | "notEmpty";
            value?: string | null;
        };
        FormShowWhen: {
            /**
             * @default all
             * @enum {string}
             */
            match: "all" | "any";
            rules: components["schemas"]["FormShowRule"][];
        };
        FormShowWhenInput: {
            /**
             * @default all
             * @enum {string}
             */
            match?: "all" | "any";
            rules: components["schemas"]["FormShowRuleInput"][];
        };
        /** @enum {string} */
        FormStatistic: "sum" | "average";
        /** @enum {string} */
        FormStatisticInput: "sum" | "average";
        FormVersion: {
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            fields: components["schemas"]["FormField"][];
            /**
             * Format: int64
             * @description How many were written under it.
             */
            records: number;
            /** Format: int64 */
            version: number;
        };
        GrantChange: {
            departId?: string | null;
            /**
             * @description The set that the form began with. Only the difference is applied, so two administrators' changes both
             *     stand. Without it, `permissionIds` replaces the stored set.
             */
            lastpermissionIds?: string[] | null;
            /** @default [] */
            permissionIds?: string[];
            roleId?: string | null;
        };
        GrantRules: {
            /**
             * @description The rules to carry from now on.
             * @default []
             */
            dataRuleIds?: string[];
            departId?: string | null;
            permissionId: string;
            roleId?: string | null;
        };
        GridSocket: {
            /** @description Narrows the frames to this record's. Without it come those of every record that the user may read. */
            socketKey?: string | null;
            userId: string;
        };
        /** @description From when a task opened to when a person decided it. */
        HandlerTiming: {
            /** Format: int64 */
            averageSeconds: number;
            /** Format: int64 */
            finished: number;
            /** Format: int64 */
            longestSeconds: number;
            name: string;
            nodeId: string;
            nodeName: string;
            username: string;
        };
        Handover: {
            comment?: string | null;
            toUserName: string;
            userName: string;
        };
        HandoverOutcome: {
            failed: components["schemas"]["BatchResult"][];
            /** Format: uint */
            moved: number;
        };
        HandoverPreview: {
            /** @description The deployed flows that name this user, and so need changing. */
            definitions: components["schemas"]["NamingFlow"][];
            name: string;
            /** @description The first 200. */
            tasks: components["schemas"]["ProcessTask"][];
            /** Format: uint64 */
            total: number;
            userName: string;
        };
        Health: {
            version: string;
        };
        HeldPermission: {
            code: string | null;
            id: string;
            isButton: boolean;
            name: string;
            /** @description The names of the menus above it, outermost first. */
            parents: string[];
            /** @description The data rules that narrow a menu. */
            rules: string[];
            sources: components["schemas"]["PermissionSource"][];
        };
        HttpChannel: {
            /** @description A JSON template. */
            body: string;
            enabled: boolean;
            preset: components["schemas"]["ChannelPresetId"];
            /** @default none */
            sign: components["schemas"]["ChannelSigning"];
            /** @description Asked for an `access_token`, which becomes `{{token}}`. */
            tokenUrl: string | null;
            url: string;
            /** @default {} */
            variables: {
                [key: string]: string;
            };
        };
        HttpChannelInput: {
            /** @description A JSON template. */
            body: string;
            enabled: boolean;
            preset: components["schemas"]["ChannelPresetIdInput"];
            /** @default none */
            sign?: components["schemas"]["ChannelSigningInput"];
            /** @description Asked for an `access_token`, which becomes `{{token}}`. */
            tokenUrl?: string | null;
            url: string;
            /** @default {} */
            variables?: {
                [key: string]: string;
            };
        };
        IdentityLinkRequest: {
            /** @description Asked for again, or a desk left unattended would be a lasting way in. */
            password: string;
            provider: components["schemas"]["IdentityProviderInput"];
        };
        /** @enum {string} */
        IdentityProvider: "cas" | "oidc";
        /** @enum {string} */
        IdentityProviderInput: "cas" | "oidc";
        IdleClock: {
            /** Format: uint64 */
            limitSeconds: number;
            /** Format: uint64 */
            secondsLeft: number;
        };
        ImportCell: {
            bad: boolean;
            text: string;
        };
        /** @enum {string} */
        ImportOutcome: "added" | "updated" | "unchanged" | "rejected";
        ImportReport: {
            headings: string[];
            /** @description What the file holds that is not imported. */
            notes: string[];
            /** @description The first rows of each outcome. */
            rows: components["schemas"]["ImportRow"][];
            /** @description The sheet that was read, and all that could be. */
            sheet: string | null;
            sheets: string[];
        };
        ImportRow: {
            /** @description One for each heading. */
            cells: components["schemas"]["ImportCell"][];
            /** Format: uint32 */
            line: number;
            outcome: components["schemas"]["ImportOutcome"];
            reasons: string[];
        };
        ImportRun: {
            /** Format: int64 */
            added: number;
            /** Format: int64 */
            done: number;
            error: string | null;
            fileName: string;
            id: string;
            /**
             * Format: int64
             * @description How many one-time passwords wait to be claimed.
             */
            passwords: number;
            /** @description Nothing is written; the counts say what an import would do. */
            preview: boolean;
            /** Format: int64 */
            rejected: number;
            report: components["schemas"]["ImportReport"] | null;
            status: components["schemas"]["ImportStatus"];
            /** Format: int64 */
            total: number;
            /** Format: int64 */
            unchanged: number;
            /** Format: int64 */
            updated: number;
        };
        /** @enum {string} */
        ImportStatus: "running" | "finished" | "failed";
        ImportSummary: {
            /** Format: int64 */
            errorCount: number;
            fileName: string;
            /** @description The reason for each rejected row and, at the first reading only, the new accounts' passwords. */
            fileUrl: string;
            /** @description For the calls under `/sys/import`. */
            id: string;
            msg: string;
            /** Format: int64 */
            successCount: number;
            /** Format: int64 */
            totalCount: number;
        };
        ImportWarning: {
            message: string;
            /** @description Absent when it concerns the file as a whole. */
            nodeId: string | null;
        };
        ImportedFlow: {
            id: string;
            warnings: components["schemas"]["ImportWarning"][];
        };
        InboxOptions: {
            /**
             * @description Leaves `msgContent` empty.
             * @default false
             */
            brief?: boolean;
        };
        IncidentFilter: {
            keyword?: string | null;
            kind?: components["schemas"]["IncidentKindInput"] | null;
        };
        /** @enum {string} */
        IncidentKind: "webhook" | "timer";
        /** @enum {string} */
        IncidentKindInput: "webhook" | "timer";
        /** @description Each job is in one of these states. */
        JobQueue: {
            /**
             * Format: int64
             * @description How long the oldest due job has waited.
             */
            delaySeconds: number;
            /**
             * Format: int64
             * @description Waiting for a node with room.
             */
            due: number;
            /**
             * Format: uint64
             * @description For a job that recurs.
             */
            everySeconds: number | null;
            /**
             * Format: int64
             * @description Given up.
             */
            failed: number;
            kind: string;
            name: string;
            /**
             * @description When the first of those that wait is, or was, due.
             * @example 2026-03-09 14:30:00
             */
            nextTime: string | null;
            /**
             * Format: int64
             * @description Waiting for the next attempt after a failure.
             */
            retrying: number;
            /** Format: int64 */
            running: number;
            /** Format: int64 */
            scheduled: number;
        };
        LeadAssignment: {
            id: string;
            userName: string;
        };
        LeadNote: {
            authorName: string;
            content: string;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            deletable: boolean;
            id: string;
            /** @description Says who took, assigned or released the lead. */
            isEvent: boolean;
        };
        LeavingRoleMembers: {
            roleId: string;
            userId?: string | null;
            /** @default [] */
            userIds?: string[];
        };
        /** @enum {string} */
        ListMethod: "get" | "postForm" | "postJson" | "postJsonAsForm";
        /** @enum {string} */
        ListMethodInput: "get" | "postForm" | "postJson" | "postJsonAsForm";
        /**
         * @description How to read a list. Whatever is left out is found from the reply itself.
         *
         *     A rule that starts with `$` is a JSONPath. In a JSON record, `link`, `title`, `date`, `region` and `content`
         *     may also be a field's name, or text with `{field}` in it. Any other selector is CSS.
         */
        ListRules: {
            /**
             * @description What to post, with the same placeholders.
             * @default null
             */
            body: string | null;
            /**
             * @description Selects, in a row, the whole notice, which is then not fetched.
             * @default null
             */
            content: string | null;
            /** @default null */
            date: string | null;
            /**
             * @description Selects the notice in its page.
             * @default null
             */
            detailContent: string | null;
            /**
             * @description Builds the address to fetch, as `linkUrl` does, where people's link gives only a script.
             * @default null
             */
            detailUrl: string | null;
            /**
             * @description Each as `Name: value`.
             * @default null
             */
            headers: string[] | null;
            /**
             * @description JSONPath of the HTML that holds the list, in a JSON reply.
             * @default null
             */
            html: string | null;
            /**
             * @description Selects, in a row, the link to the notice.
             * @default null
             */
            link: string | null;
            /**
             * @description Builds that link from `{field}` of a record, or from `{attribute}` or a script's argument `{1}`.
             * @default null
             */
            linkUrl: string | null;
            /**
             * @description `get` unless given.
             * @default null
             */
            method: components["schemas"]["ListMethod"] | null;
            /**
             * @description Selects the link to the next page.
             * @default null
             */
            next: string | null;
            /**
             * Format: uint32
             * @description The step of `{offset}`, `{first}` and `{last}`; unless given, the rows that each page brings.
             * @default null
             */
            pageSize: number | null;
            /**
             * @description The address of the second and later pages, with the same placeholders.
             * @default null
             */
            pageUrl: string | null;
            /** @default null */
            region: string | null;
            /**
             * @description What to ask for in place of the list's address, which it may be relative to. Takes the placeholders
             *     `{page}`, `{index}`, `{offset}`, `{first}`, `{last}`, `{today}` and `{today-7}`.
             * @default null
             */
            requestUrl: string | null;
            /**
             * @description Selects the rows.
             * @default null
             */
            rows: string | null;
            /** @default null */
            title: string | null;
            /**
             * @description Selects the links or the frame that lead on from a row's page to the notices themselves.
             * @default null
             */
            wrapper: string | null;
        };
        /**
         * @description How to read a list. Whatever is left out is found from the reply itself.
         *
         *     A rule that starts with `$` is a JSONPath. In a JSON record, `link`, `title`, `date`, `region` and `content`
         *     may also be a field's name, or text with `{field}` in it. Any other selector is CSS.
         */
        ListRulesInput: {
            /**
             * @description What to post, with the same placeholders.
             * @default null
             */
            body?: string | null;
            /**
             * @description Selects, in a row, the whole notice, which is then not fetched.
             * @default null
             */
            content?: string | null;
            /** @default null */
            date?: string | null;
            /**
             * @description Selects the notice in its page.
             * @default null
             */
            detailContent?: string | null;
            /**
             * @description Builds the address to fetch, as `linkUrl` does, where people's link gives only a script.
             * @default null
             */
            detailUrl?: string | null;
            /**
             * @description Each as `Name: value`.
             * @default null
             */
            headers?: string[] | null;
            /**
             * @description JSONPath of the HTML that holds the list, in a JSON reply.
             * @default null
             */
            html?: string | null;
            /**
             * @description Selects, in a row, the link to the notice.
             * @default null
             */
            link?: string | null;
            /**
             * @description Builds that link from `{field}` of a record, or from `{attribute}` or a script's argument `{1}`.
             * @default null
             */
            linkUrl?: string | null;
            /**
             * @description `get` unless given.
             * @default null
             */
            method?: components["schemas"]["ListMethodInput"] | null;
            /**
             * @description Selects the link to the next page.
             * @default null
             */
            next?: string | null;
            /**
             * Format: uint32
             * @description The step of `{offset}`, `{first}` and `{last}`; unless given, the rows that each page brings.
             * @default null
             */
            pageSize?: number | null;
            /**
             * @description The address of the second and later pages, with the same placeholders.
             * @default null
             */
            pageUrl?: string | null;
            /** @default null */
            region?: string | null;
            /**
             * @description What to ask for in place of the list's address, which it may be relative to. Takes the placeholders
             *     `{page}`, `{index}`, `{offset}`, `{first}`, `{last}`, `{today}` and `{today-7}`.
             * @default null
             */
            requestUrl?: string | null;
            /**
             * @description Selects the rows.
             * @default null
             */
            rows?: string | null;
            /** @default null */
            title?: string | null;
            /**
             * @description Selects the links or the frame that lead on from a row's page to the notices themselves.
             * @default null
             */
            wrapper?: string | null;
        };
        LogChainStatus: {
            /** @description Whether this node keeps a copy of the head outside the database. */
            anchored: boolean;
            /**
             * Format: int64
             * @description The number of the last chained entry.
             */
            chained: number;
            lastVerification: components["schemas"]["LogVerification"] | null;
            /** @description What is known to be wrong, without verifying now. */
            problem: string | null;
            /** @description Absent unless `syslog_url` is set. */
            syslog: components["schemas"]["LogForwarding"] | null;
            /** Format: uint64 */
            waiting: number;
        };
        LogEntry: {
            changes: components["schemas"]["FieldChange"][];
            /**
             * Format: int64
             * @description Milliseconds.
             */
            costTime: number;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            id: string;
            ip: string | null;
            logContent: string;
            /** Format: int64 */
            logType: number;
            /** @description The request's method and path. */
            method: string | null;
            /** Format: int64 */
            operateType: number | null;
            requestId: string | null;
            /** @description `changes`, as JSON text. A request's own parameters are never logged, as they may hold passwords. */
            requestParam: string | null;
            requestType: string | null;
            requestUrl: string | null;
            /**
             * Format: int64
             * @description Its number in the chain, which it is given within a second.
             */
            seq: number | null;
            success: boolean;
            targetId: string | null;
            /** @description The actor's username. */
            userid: string | null;
            /** @description The actor's real name. */
            username: string | null;
        };
        LogFault: ("altered" | "missing" | "added") | "otherKey";
        LogForwarding: {
            /**
             * Format: int64
             * @description How many entries are not yet delivered.
             */
            behind: number;
            /** @description Why the last attempt failed. */
            error: string | null;
        };
        LogVerification: {
            fault: components["schemas"]["LogFault"] | null;
            intact: boolean;
            /** @description What the result does and does not cover. */
            notes: string[];
            /** @description What was checked, or the first fault. */
            summary: string;
            /** @example 2026-03-09 14:30:00 */
            time: string;
        };
        /** @description JeecgBoot's role page edits a user from this row, and would clear what the row left out. */
        MemberRow: components["schemas"]["User"] | components["schemas"]["RoleMember"];
        MenuMeta: {
            componentName: string;
            hiddenHeaderContent: boolean;
            icon?: string | null;
            /** @description Opens in a new window. */
            internalOrExternal: boolean;
            keepAlive: boolean;
            permission: string[];
            /** @description Full spellings and initials of the title, separated by spaces. */
            pinyin: string;
            title: string;
            /** @description The address of another site. */
            url?: string | null;
        };
        MenuNode: {
            alwaysShow?: boolean;
            children?: components["schemas"]["MenuNode"][];
            component: string;
            hidden?: boolean;
            id: string;
            isTop: boolean;
            meta: components["schemas"]["MenuMeta"];
            name: string;
            path: string;
            redirect?: string | null;
            /** @description "0" when no route is to be registered. */
            route: string;
        };
        MenuOrder: {
            /** @description Every child of one parent. */
            ids: string[];
        };
        Migration: {
            dryRun?: boolean | null;
            /** @description The version to move to. */
            processDefinitionId: string;
            processInstanceIds: string[];
        };
        MigrationResult: {
            closed: components["schemas"]["TaskPreview"][];
            /** @description What happened, or why it cannot move. */
            message: string;
            opened: components["schemas"]["TaskPreview"][];
            processInstanceId: string;
            success: boolean;
            title: string;
        };
        MissingVariable: {
            key: string;
            label: string;
            type: components["schemas"]["FormFieldType"];
        };
        NameMatch: {
            /** @description What tells namesakes apart. */
            detail: string;
            text: string;
            value: string;
        };
        NamedNode: {
            nodeId: string;
            nodeName: string;
        };
        /** @description A field's own properties, and the texts. */
        NamesToResolve: {
            dictCode?: string | null;
            store?: string | null;
            text?: string | null;
            texts: string[];
            type: components["schemas"]["FormFieldTypeInput"];
        };
        NamingFlow: {
            id: string;
            nodeNames: string[];
            processName: string;
            /** Format: int64 */
            version: number;
        };
        NewFormRecord: {
            code: string;
            /** @description A key that is absent gets its field's default. */
            data: {
                [key: string]: unknown;
            };
            /**
             * Format: int64
             * @description The version that the page shows; the latest if absent.
             */
            formVersion?: number | null;
            /** @description 32 hex digits of the page's choosing, so that repeating a call whose reply was lost makes no second draft. */
            id?: string | null;
            /**
             * @description Keeps whatever has been typed so far. The rules are checked when it is submitted.
             * @default false
             */
            partial?: boolean;
        };
        NewLeadNote: {
            content: string;
            /** @description The project's. */
            id: string;
        };
        NewProcessDefinition: {
            formCode?: string | null;
            /** @description By default, a start joined to an end. */
            graph?: components["schemas"]["ProcessGraphInput"] | null;
            processKey: string;
            processName: string;
        };
        NewRoleMembers: {
            roleId: string;
            userIdList: string[];
        };
        NewSavedQuery: {
            name: string;
            /** @description On by default. */
            notify?: boolean | null;
            /**
             * @description Those of `queryFullConditon`.
             * @default {}
             */
            params?: {
                [key: string]: string;
            };
        };
        NewSigners: {
            comment?: string | null;
            position: components["schemas"]["SignerPosition"];
            taskId: string;
            /** @description One username, or several joined by commas. */
            userName: string;
        };
        NewStockComment: {
            content: string;
            /** @default false */
            shared?: boolean;
            /**
             * Format: int64
             * @description After the others, by default.
             */
            sortNo?: number | null;
        };
        NodeSkip: {
            comment?: string | null;
            dryRun?: boolean | null;
            /** @description The id of the node to go to. */
            skipTaskNode: string;
            taskId: string;
        };
        /** @description From when a task opened to when a person decided it. */
        NodeTiming: {
            /** Format: int64 */
            averageSeconds: number;
            /** Format: int64 */
            finished: number;
            /** Format: int64 */
            longestSeconds: number;
            nodeId: string;
            nodeName: string;
            /** Format: int64 */
            open: number;
        };
        /** @description A link to the site. The file itself is not collected. */
        NoticeAttachment: {
            name: string;
            url: string;
        };
        /** @enum {string} */
        NoticeChannel: "mail" | "http";
        /** @enum {string} */
        NoticeField: "title" | "noticeType" | "publishDate" | "deadline" | "projectCode" | "purchaser" | "agency" | "winners" | "budgetYuan" | "awardYuan" | "region";
        /** @enum {string} */
        NoticeFieldInput: "title" | "noticeType" | "publishDate" | "deadline" | "projectCode" | "purchaser" | "agency" | "winners" | "budgetYuan" | "awardYuan" | "region";
        /** @description Official names. A municipality is its own city, and so is a county that a province governs itself. */
        NoticeFields: {
            agency: string | null;
            awardYuan: string | null;
            budgetYuan: string | null;
            city: string | null;
            county: string | null;
            /** @description `YYYY-MM-DD`, followed by the time of day in China where the notice gives one. */
            deadline: string | null;
            noticeType: components["schemas"]["NoticeType"];
            projectCode: string | null;
            province: string | null;
            /** Format: date */
            publishDate: string | null;
            purchaser: string | null;
            /** @description As the page writes it. */
            region: string | null;
            title: string | null;
            winners: string[];
        };
        /** @description The words that a value was read from. A sum over lots has several; a value from a hint has none. */
        NoticePassage: {
            field: components["schemas"]["NoticeField"];
            text: string;
        };
        NoticeToShow: {
            id: string;
            /** @description By default, the latest. */
            versionId?: string | null;
        };
        /**
         * @description In the order of an undertaking's life.
         * @enum {string}
         */
        NoticeType: "审批" | "意向" | "招标" | "更正" | "候选" | "废标" | "中标" | "其他";
        NoticeVersion: {
            /** @example 2026-03-09 14:30:00 */
            fetchTime: string;
            id: string;
        };
        OfAnnouncement: {
            anntId: string;
        };
        OfForm: {
            code: string;
        };
        OfRole: {
            roleId: string;
        };
        OfUser: {
            /** @description Also spelled `userid`. */
            userId: string;
        };
        OfferedProvider: {
            name: string;
            provider: components["schemas"]["IdentityProvider"];
        };
        OneTimeCode: {
            thirdType: components["schemas"]["IdentityProviderInput"];
            token: string;
        };
        OnlineSession: {
            /** @example 2026-03-09 14:30:00 */
            activeTime: string;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /** @description Whether this is the caller's own session. */
            current: boolean;
            /** @description The browser and system, as the browser gave them. */
            device: string;
            id: string;
            ip: string;
            orgCodeTxt: string;
            realname: string;
            userId: string;
            username: string;
        };
        OwnDepart: {
            departName: string;
            id: string;
            orgCode: string;
            /** @description Tells departments of the same name apart. */
            parentName: string | null;
        };
        OwnDeparts: {
            list: components["schemas"]["OwnDepart"][];
            orgCode: string | null;
        };
        OwnDevice: {
            /** @example 2026-03-09 14:30:00 */
            activeTime: string;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /** @description The one that is calling. */
            current: boolean;
            /** @description Browser and system. */
            device: string;
            id: string;
            ip: string;
        };
        OwnIdentity: {
            /** @description Absent while nothing is linked. */
            label: string | null;
            /** @example 2026-03-09 14:30:00 */
            linkTime: string | null;
            name: string;
            provider: components["schemas"]["IdentityProvider"];
        };
        OwnPasswordChange: {
            confirmpassword: string;
            oldpassword: string;
            password: string;
            username?: string | null;
        };
        OwnProof: {
            password: string;
            /** @description A code from the present authenticator, or a recovery code. */
            totp?: string | null;
        };
        OwnTotp: {
            /**
             * @description Absent while there is no authenticator.
             * @example 2026-03-09 14:30:00
             */
            enrolTime: string | null;
            /** Format: uint */
            recoveryCodesLeft: number;
            /** @description By a role or by the security policy. */
            required: boolean;
        };
        PassedNode: {
            /** @description Who acted there. */
            handlerName: string;
            nodeId: string;
            nodeName: string;
        };
        PassedNodesQuery: {
            processInstanceId: string;
            /** @description Gives only the nodes that this task can be returned to. */
            taskId?: string | null;
        };
        PasswordClock: {
            /**
             * Format: uint64
             * @description Rounded up; 0 once it has expired.
             */
            daysLeft: number;
            /** @example 2026-03-09 14:30:00 */
            expireTime: string;
            /** @description Whether it is time to say so. */
            expiring: boolean;
        };
        PasswordLogin: {
            /** @description Ignored until a refusal's `result.captchaRequired` says otherwise. */
            captcha?: string | null;
            checkKey?: string | null;
            password: string;
            username: string;
        };
        PasswordReset: {
            mustChangePassword?: boolean | null;
            /** @description Without it a one-time password is issued. */
            password?: string | null;
            username: string;
        };
        PasswordRules: {
            /** @description Whether one that an administrator types must be changed at the first sign-in. */
            changeInitialPassword: boolean;
            /**
             * Format: uint
             * @description How many of the latest passwords, the present one included, cannot be chosen.
             */
            history: number;
            /**
             * Format: uint
             * @description How many of capitals, small letters, digits and other characters it must have.
             */
            kinds: number;
            /** Format: uint */
            minLength: number;
            refuseCommonPasswords: boolean;
        };
        PendingApplications: {
            /** Format: uint64 */
            cancellations: number;
            /** Format: uint64 */
            registrations: number;
        };
        /** @description The columns that every editable row has. Flatten it into a reply, and fill it with [`stamps!`](crate::stamps). */
        Permission: {
            alwaysShow: boolean;
            builtin: boolean;
            children: components["schemas"]["Permission"][] | null;
            component: string | null;
            componentName: string | null;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            description: string | null;
            hidden: boolean;
            hiddenHeaderContent: boolean;
            icon: string | null;
            id: string;
            internalOrExternal: boolean;
            isLeaf: boolean;
            keepAlive: boolean;
            key: string;
            leaf: boolean;
            /**
             * Format: int64
             * @description 0 top menu, 1 submenu, 2 button.
             */
            menuType: number;
            name: string;
            parentId: string | null;
            perms: string | null;
            /** @description Without the grant, "1" hides the control and "2" disables it. */
            permsType: string;
            redirect: string | null;
            /**
             * Format: int64
             * @description Send it back with an edit, which is refused if the row has changed since.
             */
            revision: number;
            route: boolean;
            /**
             * Format: uint8
             * @description 1 when it has data rules.
             */
            ruleFlag: number;
            /** Format: double */
            sortNo: number;
            /** @description "0" when the control is switched off. */
            status: string;
            takesRules: boolean;
            title: string;
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
            url: string | null;
        };
        PermissionChoice: {
            children: components["schemas"]["PermissionChoice"][] | null;
            /** @description Held by every user, without a grant. */
            everyone: boolean;
            icon: string | null;
            isButton: boolean;
            isLeaf: boolean;
            key: string;
            label: string;
            parentId: string | null;
            /** Format: uint8 */
            ruleFlag: number;
            scopedSlots?: components["schemas"]["TitleSlot"] | null;
            slotTitle: string;
            title: string | null;
            value: string;
        };
        PermissionChoices: {
            ids: string[];
            treeList: components["schemas"]["PermissionChoice"][];
        };
        PermissionForm: {
            alwaysShow?: boolean | null;
            component?: string | null;
            componentName?: string | null;
            description?: string | null;
            hidden?: boolean | null;
            hiddenHeaderContent?: boolean | null;
            icon?: string | null;
            /** @description For an edit. */
            id?: string | null;
            internalOrExternal?: boolean | null;
            keepAlive?: boolean | null;
            /** Format: int64 */
            menuType?: number | null;
            name?: string | null;
            parentId?: string | null;
            perms?: string | null;
            permsType?: string | null;
            redirect?: string | null;
            /** Format: int64 */
            revision?: number | null;
            route?: boolean | null;
            /** Format: double */
            sortNo?: number | null;
            status?: string | null;
            url?: string | null;
        };
        PermissionSource: {
            kind: components["schemas"]["SourceKind"];
            name: string;
            /** @description The rows that this source adds to a menu, in words. */
            scope: string | null;
        };
        /** @description What any signed-in user may know of a colleague. Lists are comma-joined. */
        Person: {
            avatar: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            id: string;
            /** @description The code of the department switched to. */
            orgCode: string | null;
            /** @description Department names. */
            orgCodeTxt: string;
            /** @description Position codes. */
            post: string;
            realname: string;
            roleName: string;
            /** Format: int64 */
            sex: number | null;
            username: string;
        };
        PhoneLogin: {
            /** @description The code from the SMS. */
            captcha: string;
            mobile: string;
        };
        /** @description The columns that every editable row has. Flatten it into a reply, and fill it with [`stamps!`](crate::stamps). */
        Position: {
            code: string;
            companyId: string | null;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            /**
             * Format: int64
             * @description Not counting accounts in the recycle bin.
             */
            holderCount: number;
            id: string;
            name: string;
            postRank: string | null;
            /**
             * Format: int64
             * @description Send it back with an edit, which is refused if the row has changed since.
             */
            revision: number;
            sysOrgCode: string | null;
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
        };
        PositionChoice: {
            text: string;
            /** @description The position's code. */
            value: string;
        };
        /** @description In an edit, an absent field is kept and a blank one is cleared. */
        PositionInput: {
            code?: string | null;
            companyId?: string | null;
            id?: string | null;
            name?: string | null;
            postRank?: string | null;
            /** Format: int64 */
            revision?: number | null;
            sysOrgCode?: string | null;
        };
        Prediction: {
            /** @description Those that the form can be submitted to. */
            flows: components["schemas"]["StartableFlow"][];
            processKey: string | null;
            trial: components["schemas"]["ProcessTrial"] | null;
        };
        PredictionInput: {
            /**
             * @description May be incomplete.
             * @default {}
             */
            data?: {
                [key: string]: unknown;
            };
            formCode: string;
            /** @default {} */
            nextUsers?: {
                [key: string]: string[];
            };
            /** @description By default the last deployed of the form's active flows. */
            processKey?: string | null;
        };
        /** @description A rule that names people. They are looked up when its node is reached. */
        ProcessApprover: {
            /** @constant */
            type: "user";
            username: string;
        } | {
            code: string;
            /** @constant */
            type: "role";
        } | {
            code: string;
            /** @constant */
            type: "position";
        } | {
            id: string;
            /** @constant */
            type: "department";
        } | {
            /** @constant */
            type: "starter";
        } | {
            /** Format: uint8 */
            level: number;
            /** @constant */
            type: "departmentHead";
        } | {
            /** Format: uint8 */
            levels: number;
            /** @constant */
            type: "departmentHeads";
        } | {
            key: string;
            /** @constant */
            type: "field";
        } | {
            key: string;
            /** @constant */
            type: "departmentField";
        } | {
            /** @constant */
            type: "chosenByStarter";
        } | {
            /** @constant */
            type: "chosenByPrevious";
        } | {
            /** @constant */
            type: "administrator";
        };
        /** @description A rule that names people. They are looked up when its node is reached. */
        ProcessApproverInput: {
            /** @constant */
            type: "user";
            username: string;
        } | {
            code: string;
            /** @constant */
            type: "role";
        } | {
            code: string;
            /** @constant */
            type: "position";
        } | {
            id: string;
            /** @constant */
            type: "department";
        } | {
            /** @constant */
            type: "starter";
        } | {
            /** Format: uint8 */
            level: number;
            /** @constant */
            type: "departmentHead";
        } | {
            /** Format: uint8 */
            levels: number;
            /** @constant */
            type: "departmentHeads";
        } | {
            key: string;
            /** @constant */
            type: "field";
        } | {
            key: string;
            /** @constant */
            type: "departmentField";
        } | {
            /** @constant */
            type: "chosenByStarter";
        } | {
            /** @constant */
            type: "chosenByPrevious";
        } | {
            /** @constant */
            type: "administrator";
        };
        ProcessBounds: {
            /** Format: double */
            height: number;
            /** Format: double */
            width: number;
            /** Format: double */
            x: number;
            /** Format: double */
            y: number;
        };
        ProcessBoundsInput: {
            /** Format: double */
            height: number;
            /** Format: double */
            width: number;
            /** Format: double */
            x: number;
            /** Format: double */
            y: number;
        };
        /** @enum {string} */
        ProcessButton: "refuse" | "return" | "transfer" | "delegate" | "addSigner" | "removeSigner" | "takeBack" | "cc";
        /** @enum {string} */
        ProcessButtonInput: "refuse" | "return" | "transfer" | "delegate" | "addSigner" | "removeSigner" | "takeBack" | "cc";
        /** @enum {string} */
        ProcessCommentPolicy: "optional" | "onRefusal" | "always";
        /** @enum {string} */
        ProcessCommentPolicyInput: "optional" | "onRefusal" | "always";
        ProcessDay: {
            /** Format: uint64 */
            approved: number;
            /** Format: date */
            date: string;
            /** Format: uint64 */
            refused: number;
            /** Format: uint64 */
            started: number;
        };
        /** @description The columns that every editable row has. Flatten it into a reply, and fill it with [`stamps!`](crate::stamps). */
        ProcessDefinition: {
            /** @description The draft differs from what is deployed. */
            changed: boolean;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            /** @example 2026-03-09 14:30:00 */
            deployTime: string | null;
            /** @description Absent in a draft that was imported without one. */
            formCode: string | null;
            formName: string;
            /** @description The draft. */
            graph: components["schemas"]["ProcessGraph"];
            id: string;
            /** @description The id of the deployed version. */
            processDefinitionId: string | null;
            processKey: string;
            processName: string;
            /**
             * Format: int64
             * @description Send it back with an edit, which is refused if the row has changed since.
             */
            revision: number;
            /** @description The deployed version starts no requests. */
            suspended: boolean;
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
            /**
             * Format: int64
             * @description 0 until it is first deployed.
             */
            version: number;
        };
        ProcessDefinitionEdit: {
            formCode?: string | null;
            graph?: components["schemas"]["ProcessGraphInput"] | null;
            id: string;
            /** @description Fixed once it has been deployed, like `formCode`. */
            processKey?: string | null;
            processName?: string | null;
            /** Format: int64 */
            revision: number;
        };
        ProcessDue: {
            action: components["schemas"]["ProcessDueAction"];
            /**
             * Format: uint32
             * @description Counted from when a task opens.
             */
            seconds: number;
        };
        ProcessDueAction: ("remind" | "approve" | "refuse") | "escalate";
        ProcessDueActionInput: ("remind" | "approve" | "refuse") | "escalate";
        ProcessDueInput: {
            action: components["schemas"]["ProcessDueActionInput"];
            /**
             * Format: uint32
             * @description Counted from when a task opens.
             */
            seconds: number;
        };
        /** @enum {string} */
        ProcessFieldRight: "hidden" | "readOnly" | "editable";
        /** @enum {string} */
        ProcessFieldRightInput: "hidden" | "readOnly" | "editable";
        ProcessFlow: {
            /** @description Only on a flow that leaves an exclusive or inclusive gateway. Without one, the flow always applies. */
            condition?: string | null;
            from: string;
            id: string;
            name?: string | null;
            /** @description Taken when no other flow of its gateway applies. */
            otherwise?: boolean;
            to: string;
            /** @description An imported expression that could not be read. It blocks deploying. */
            unsupported?: string | null;
            /** @description Empty where the layout is automatic. */
            waypoints?: components["schemas"]["ProcessPoint"][];
        };
        ProcessFlowInput: {
            /** @description Only on a flow that leaves an exclusive or inclusive gateway. Without one, the flow always applies. */
            condition?: string | null;
            from: string;
            id: string;
            name?: string | null;
            /** @description Taken when no other flow of its gateway applies. */
            otherwise?: boolean;
            to: string;
            /** @description An imported expression that could not be read. It blocks deploying. */
            unsupported?: string | null;
            /** @description Empty where the layout is automatic. */
            waypoints?: components["schemas"]["ProcessPointInput"][];
        };
        ProcessGraph: {
            /** @description Their order matters: an exclusive gateway takes the first whose condition holds. */
            flows: components["schemas"]["ProcessFlow"][];
            nodes: components["schemas"]["ProcessNode"][];
        };
        ProcessGraphInput: {
            /** @description Their order matters: an exclusive gateway takes the first whose condition holds. */
            flows: components["schemas"]["ProcessFlowInput"][];
            nodes: components["schemas"]["ProcessNodeInput"][];
        };
        ProcessIncident: {
            /** Format: int64 */
            attempts: number;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            id: string;
            kind: components["schemas"]["IncidentKind"];
            message: string;
            nodeId: string;
            nodeName: string;
            processInstanceId: string;
            title: string;
        };
        ProcessNode: {
            /** @description Absent where the layout is automatic. */
            bounds?: components["schemas"]["ProcessBounds"] | null;
            id: string;
            /** @default  */
            name: string;
            /** @description The subprocess that it lies in. */
            parent?: string | null;
            /** @description Imported settings that could not be read. They block deploying. */
            unsupported?: string[];
        } & ({
            /** @constant */
            type: "start";
        } | {
            /** @constant */
            type: "end";
        } | {
            /** @constant */
            type: "terminate";
            verdict: components["schemas"]["ProcessVerdict"];
        } | {
            approvers: components["schemas"]["ProcessApprover"][];
            /** @description What a handler may do besides approving. Everything, if absent. */
            buttons?: components["schemas"]["ProcessButton"][];
            comment?: components["schemas"]["ProcessCommentPolicy"];
            due?: components["schemas"]["ProcessDue"] | null;
            fields?: {
                [key: string]: components["schemas"]["ProcessFieldRight"];
            };
            /** @constant */
            type: "approval";
            /**
             * @default {
             *       "type": "all"
             *     }
             */
            voting: components["schemas"]["ProcessVoting"];
            /**
             * @default {
             *       "type": "administrator"
             *     }
             */
            whenNobody: components["schemas"]["ProcessWhenNobody"];
            /** @description The approver has approved an earlier step that led here. */
            whenRepeated?: components["schemas"]["ProcessWhenSame"];
            /** @description The approver is the starter. */
            whenStarter?: components["schemas"]["ProcessWhenSame"];
        } | {
            approvers: components["schemas"]["ProcessApprover"][];
            /** @description What a handler may do besides approving. Everything, if absent. */
            buttons?: components["schemas"]["ProcessButton"][];
            comment?: components["schemas"]["ProcessCommentPolicy"];
            due?: components["schemas"]["ProcessDue"] | null;
            fields?: {
                [key: string]: components["schemas"]["ProcessFieldRight"];
            };
            /** @constant */
            type: "fillIn";
            /**
             * @default {
             *       "type": "all"
             *     }
             */
            voting: components["schemas"]["ProcessVoting"];
            /**
             * @default {
             *       "type": "administrator"
             *     }
             */
            whenNobody: components["schemas"]["ProcessWhenNobody"];
            /** @description The approver has approved an earlier step that led here. */
            whenRepeated?: components["schemas"]["ProcessWhenSame"];
            /** @description The approver is the starter. */
            whenStarter?: components["schemas"]["ProcessWhenSame"];
        } | {
            fields?: {
                [key: string]: components["schemas"]["ProcessFieldRight"];
            };
            recipients: components["schemas"]["ProcessApprover"][];
            /** @constant */
            type: "cc";
        } | {
            /** @constant */
            type: "exclusive";
        } | {
            /** @constant */
            type: "parallel";
        } | {
            /** @constant */
            type: "inclusive";
        } | {
            /** @constant */
            type: "subprocess";
        } | {
            /** @constant */
            type: "timer";
            wait: components["schemas"]["ProcessWait"];
        } | {
            after: components["schemas"]["ProcessWait"];
            attachedTo: string;
            /** @description Whether it cancels that node. */
            interrupting: boolean;
            /** @constant */
            type: "boundaryTimer";
        } | {
            fields?: {
                [key: string]: components["schemas"]["ProcessFieldRight"];
            };
            /** @constant */
            type: "webhook";
            url: string;
        } | {
            /** @constant */
            type: "pass";
        } | {
            attachedTo?: string | null;
            element: string;
            reason: string;
            /** @constant */
            type: "placeholder";
        });
        ProcessNodeInput: {
            /** @description Absent where the layout is automatic. */
            bounds?: components["schemas"]["ProcessBoundsInput"] | null;
            id: string;
            /** @default  */
            name?: string;
            /** @description The subprocess that it lies in. */
            parent?: string | null;
            /** @description Imported settings that could not be read. They block deploying. */
            unsupported?: string[];
        } & ({
            /** @constant */
            type: "start";
        } | {
            /** @constant */
            type: "end";
        } | {
            /** @constant */
            type: "terminate";
            verdict: components["schemas"]["ProcessVerdictInput"];
        } | {
            approvers: components["schemas"]["ProcessApproverInput"][];
            /** @description What a handler may do besides approving. Everything, if absent. */
            buttons?: components["schemas"]["ProcessButtonInput"][];
            comment?: components["schemas"]["ProcessCommentPolicyInput"];
            due?: components["schemas"]["ProcessDueInput"] | null;
            fields?: {
                [key: string]: components["schemas"]["ProcessFieldRightInput"];
            };
            /** @constant */
            type: "approval";
            /**
             * @default {
             *       "type": "all"
             *     }
             */
            voting?: components["schemas"]["ProcessVotingInput"];
            /**
             * @default {
             *       "type": "administrator"
             *     }
             */
            whenNobody?: components["schemas"]["ProcessWhenNobodyInput"];
            /** @description The approver has approved an earlier step that led here. */
            whenRepeated?: components["schemas"]["ProcessWhenSameInput"];
            /** @description The approver is the starter. */
            whenStarter?: components["schemas"]["ProcessWhenSameInput"];
        } | {
            approvers: components["schemas"]["ProcessApproverInput"][];
            /** @description What a handler may do besides approving. Everything, if absent. */
            buttons?: components["schemas"]["ProcessButtonInput"][];
            comment?: components["schemas"]["ProcessCommentPolicyInput"];
            due?: components["schemas"]["ProcessDueInput"] | null;
            fields?: {
                [key: string]: components["schemas"]["ProcessFieldRightInput"];
            };
            /** @constant */
            type: "fillIn";
            /**
             * @default {
             *       "type": "all"
             *     }
             */
            voting?: components["schemas"]["ProcessVotingInput"];
            /**
             * @default {
             *       "type": "administrator"
             *     }
             */
            whenNobody?: components["schemas"]["ProcessWhenNobodyInput"];
            /** @description The approver has approved an earlier step that led here. */
            whenRepeated?: components["schemas"]["ProcessWhenSameInput"];
            /** @description The approver is the starter. */
            whenStarter?: components["schemas"]["ProcessWhenSameInput"];
        } | {
            fields?: {
                [key: string]: components["schemas"]["ProcessFieldRightInput"];
            };
            recipients: components["schemas"]["ProcessApproverInput"][];
            /** @constant */
            type: "cc";
        } | {
            /** @constant */
            type: "exclusive";
        } | {
            /** @constant */
            type: "parallel";
        } | {
            /** @constant */
            type: "inclusive";
        } | {
            /** @constant */
            type: "subprocess";
        } | {
            /** @constant */
            type: "timer";
            wait: components["schemas"]["ProcessWaitInput"];
        } | {
            after: components["schemas"]["ProcessWaitInput"];
            attachedTo: string;
            /** @description Whether it cancels that node. */
            interrupting: boolean;
            /** @constant */
            type: "boundaryTimer";
        } | {
            fields?: {
                [key: string]: components["schemas"]["ProcessFieldRightInput"];
            };
            /** @constant */
            type: "webhook";
            url: string;
        } | {
            /** @constant */
            type: "pass";
        } | {
            attachedTo?: string | null;
            element: string;
            reason: string;
            /** @constant */
            type: "placeholder";
        });
        ProcessPoint: {
            /** Format: double */
            x: number;
            /** Format: double */
            y: number;
        };
        ProcessPointInput: {
            /** Format: double */
            x: number;
            /** Format: double */
            y: number;
        };
        ProcessRequest: {
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            departName: string | null;
            /** @example 2026-03-09 14:30:00 */
            endTime: string | null;
            formCode: string;
            /** @description The version's id. */
            processDefinitionId: string;
            processId: string;
            processInstanceId: string;
            processName: string;
            recallAsked: boolean;
            recordId: string;
            starter: string;
            starterName: string;
            status: components["schemas"]["RequestStatus"];
            summary: string;
            title: string;
            /** Format: int64 */
            version: number;
            /** @description What it waits for, in words; empty once it has ended. */
            waitingFor: string;
        };
        ProcessRequestDetail: {
            /** @description What the caller may do with the request now. */
            buttons: components["schemas"]["RequestButton"][];
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            departName: string | null;
            /** @example 2026-03-09 14:30:00 */
            endTime: string | null;
            /** @description As they were when the record was written, less those hidden from the caller. */
            fields: components["schemas"]["FormField"][];
            /** @description Without the addresses of webhooks. */
            graph: components["schemas"]["ProcessGraph"];
            /** @description In order, the open tasks last. */
            history: components["schemas"]["ProcessStep"][];
            /** @description An open task that the caller has or may claim. */
            myTaskId: string | null;
            position: components["schemas"]["RequestPosition"];
            /** @description The version's id. */
            processDefinitionId: string;
            processId: string;
            processInstanceId: string;
            processName: string;
            /** @description The starter's request to recall it, while that awaits a handler. */
            recall: components["schemas"]["RecallRequest"] | null;
            record: components["schemas"]["FormRecord"];
            starter: string;
            starterName: string;
            status: components["schemas"]["RequestStatus"];
            takeBackTaskId: string | null;
            /** @description The open ones. */
            tasks: components["schemas"]["ProcessTask"][];
            title: string;
            /** @description Who is still to be asked if everyone approves. */
            upcoming: components["schemas"]["TaskPreview"][];
            /** Format: int64 */
            version: number;
            waits: components["schemas"]["RequestWait"][];
        };
        ProcessStart: {
            /** @description The record's id. */
            id: string;
            /** @description Usernames by node id, for the nodes whose people the starter picks. */
            nextUsers?: ({
                [key: string]: string[];
            } | string[]) | null;
            /** @description Chooses among a form's flows. */
            processKey?: string | null;
            /** @description The form's code. */
            tableName: string;
        };
        ProcessStarted: {
            processInstanceId: string;
        };
        ProcessStatistics: {
            /**
             * Format: uint64
             * @description Ended so within the period.
             */
            approved: number;
            /** @description Every day of the period, in order. */
            days: components["schemas"]["ProcessDay"][];
            /** @description The caller sees no requests but their own. */
            ownOnly: boolean;
            /** Format: uint64 */
            refused: number;
            /**
             * Format: uint64
             * @description Running now, whenever started.
             */
            running: number;
        };
        ProcessStep: {
            /** @description The status in words. */
            action: string;
            assignee: string | null;
            comment: string | null;
            /** @example 2026-03-09 14:30:00 */
            dueTime: string | null;
            files: components["schemas"]["StoredFile"][];
            handlerName: string;
            kind: components["schemas"]["ProcessTaskKind"];
            /** @description Empty on a note about the whole request. */
            nodeId: string;
            nodeName: string;
            onBehalfOf: string | null;
            overdue: boolean;
            status: components["schemas"]["ProcessTaskStatus"];
            targetName: string | null;
            taskId: string;
            /**
             * @description When it was finished, or else when it opened.
             * @example 2026-03-09 14:30:00
             */
            time: string;
            /** @description A later return, skip or take-back undid it. */
            undone: boolean;
        };
        ProcessTask: {
            /** @description A username; null while the task waits to be claimed. */
            assignee: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /** @example 2026-03-09 14:30:00 */
            dueTime: string | null;
            /** @example 2026-03-09 14:30:00 */
            endTime: string | null;
            formCode: string;
            /** @description The name of the assignee, or of the pool that may claim it. */
            handlerName: string;
            kind: components["schemas"]["ProcessTaskKind"];
            nodeId: string;
            nodeName: string;
            /** @description The name of the person whom its delegate or proxy acts for. */
            onBehalfOf: string | null;
            overdue: boolean;
            processInstanceId: string;
            recallAsked: boolean;
            requestStatus: components["schemas"]["RequestStatus"];
            starter: string;
            starterName: string;
            status: components["schemas"]["ProcessTaskStatus"];
            summary: string;
            taskId: string;
            title: string;
            urged: boolean;
        };
        ProcessTaskKind: ("approval" | "fillIn" | "cc") | "submission" | "note";
        ProcessTaskStatus: ("open" | "submitted" | "approved" | "refused" | "returned" | "cancelled" | "copied" | "filled" | "transferred" | "delegated" | "reassigned" | "signerAdded" | "signerRemoved" | "takenBack" | "urged" | "suspended" | "resumed" | "closed" | "voided" | "recallAsked" | "recallDeclined" | "recalled" | "migrated" | "jumped") | "skipped" | "lapsed" | "passedOver" | "resolved" | "waiting";
        ProcessTrial: {
            /** @description The ids of those taken. */
            flows: string[];
            /** @description Why it is stuck or loops. */
            message: string | null;
            outcome: components["schemas"]["TrialOutcome"];
            /** @description In running order, gateways and ends included. */
            steps: components["schemas"]["ProcessTrialStep"][];
        };
        ProcessTrialStep: {
            /** @description Who picks its people. */
            choose: components["schemas"]["TrialChooser"] | null;
            nodeId: string;
            nodeName: string;
            note: string | null;
            people: components["schemas"]["TrialPerson"][];
            /** @description The pools that are asked, by name. */
            pool: string | null;
            /** @description The node's. */
            type: string;
        };
        /** @enum {string} */
        ProcessVerdict: "approved" | "refused";
        /** @enum {string} */
        ProcessVerdictInput: "approved" | "refused";
        ProcessVersion: {
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /** @description New requests start on it. */
            current: boolean;
            processDefinitionId: string;
            /**
             * Format: int64
             * @description How many of its requests are unfinished.
             */
            running: number;
            suspended: boolean;
            /** Format: int64 */
            version: number;
        };
        ProcessVersionGraph: {
            graph: components["schemas"]["ProcessGraph"];
            /** @description The flow's. */
            id: string;
            processDefinitionId: string;
            /** Format: int64 */
            version: number;
        };
        ProcessVoting: {
            /** @constant */
            type: "all";
        } | {
            /** @constant */
            type: "any";
        } | {
            /** @constant */
            type: "inOrder";
        } | {
            /** Format: uint32 */
            denominator: number;
            /** Format: uint32 */
            numerator: number;
            strict?: boolean;
            /** @constant */
            type: "share";
        } | {
            /** Format: uint32 */
            count: number;
            /** @constant */
            type: "count";
        };
        ProcessVotingInput: {
            /** @constant */
            type: "all";
        } | {
            /** @constant */
            type: "any";
        } | {
            /** @constant */
            type: "inOrder";
        } | {
            /** Format: uint32 */
            denominator: number;
            /** Format: uint32 */
            numerator: number;
            strict?: boolean;
            /** @constant */
            type: "share";
        } | {
            /** Format: uint32 */
            count: number;
            /** @constant */
            type: "count";
        };
        ProcessWait: {
            /** Format: uint32 */
            seconds: number;
            /** @constant */
            type: "duration";
        } | {
            key: string;
            /** @constant */
            type: "field";
        };
        ProcessWaitInput: {
            /** Format: uint32 */
            seconds: number;
            /** @constant */
            type: "duration";
        } | {
            key: string;
            /** @constant */
            type: "field";
        };
        /** @description Who stands in for an approver rule that finds nobody. */
        ProcessWhenNobody: {
            /** @constant */
            type: "administrator";
        } | {
            /** @constant */
            type: "user";
            username: string;
        } | {
            /** @constant */
            type: "skip";
        };
        /** @description Who stands in for an approver rule that finds nobody. */
        ProcessWhenNobodyInput: {
            /** @constant */
            type: "administrator";
        } | {
            /** @constant */
            type: "user";
            username: string;
        } | {
            /** @constant */
            type: "skip";
        };
        /** @description What becomes of the task of someone who has had a say already. */
        ProcessWhenSame: ("ask" | "approve") | "head";
        /** @description What becomes of the task of someone who has had a say already. */
        ProcessWhenSameInput: ("ask" | "approve") | "head";
        /** @description Absent keeps a field, and blank clears it. */
        ProfileEdit: {
            /** @description The stored path of an uploaded image. */
            avatar?: string | null;
            nickname?: string | null;
        };
        ProjectCorrection: {
            byName: string;
            field: components["schemas"]["NoticeField"];
            time: string;
            /** @description In the form of the field, with winners one to a line. Empty says that the notices do not state it. */
            value: string;
        };
        ProjectFacet: {
            awardYuan: string;
            budgetYuan: string;
            /** Format: int64 */
            count: number;
            text: string | null;
            /** @description What to filter by. Null for the projects that have none. */
            value: string | null;
        };
        ProjectFacets: {
            followers: components["schemas"]["ProjectFacet"][];
            /** @description `yyyy-MM`, oldest first. The others have the largest first. */
            months: components["schemas"]["ProjectFacet"][];
            noticeTypes: components["schemas"]["ProjectFacet"][];
            /** @description The filter that `regions` are values of: the level below the one that the query names. */
            regionLevel: components["schemas"]["RegionLevel"];
            regions: components["schemas"]["ProjectFacet"][];
            /** @description A project counts for each source that it has a notice from. */
            sources: components["schemas"]["ProjectFacet"][];
            /** Format: int64 */
            total: number;
        };
        ProjectMerge: {
            id: string;
            otherIds: string[];
        };
        /** @enum {string} */
        ProjectPeriod: "today" | "last7Days" | "last30Days" | "thisMonth" | "thisYear";
        /** @description Words are separated by spaces or commas, and looked for in the titles and bodies of a project's notices. */
        ProjectSearch: {
            /** @description At least one of these. */
            anyKeyword?: string | null;
            /** @description None of these. */
            excludeKeyword?: string | null;
            /** @description All of these words. */
            keyword?: string | null;
            /** @description When the latest notice was published. Unlike a pair of dates, it moves on in a saved query. */
            period?: components["schemas"]["ProjectPeriod"] | null;
        };
        ProjectSplit: {
            id: string;
            noticeIds: string[];
        };
        ProjectStatistics: {
            /** @description The last seven days, oldest first, empty ones included. */
            days: components["schemas"]["DayOfProjects"][];
            /** @description The most recently found. */
            latest: components["schemas"]["CollectedProject"][];
            /** Format: uint64 */
            total: number;
        };
        ProviderAddress: {
            url: string;
        };
        ProviderChoice: {
            provider: components["schemas"]["IdentityProviderInput"];
        };
        ProviderReturn: {
            /** @description From OpenID Connect. */
            code?: string | null;
            provider: components["schemas"]["IdentityProviderInput"];
            state?: string | null;
            /** @description From CAS. */
            ticket?: string | null;
        };
        /** @enum {string} */
        ProxyStatus: "0" | "1";
        /** @enum {string} */
        ProxyStatusInput: "0" | "1";
        ReadCounts: {
            /** Format: uint64 */
            read: number;
            /** Format: uint64 */
            unread: number;
        };
        ReadMark: {
            anntId: string;
            /** @description If given, the caller's own. */
            userId?: string | null;
        };
        RecallOutcome: {
            formCode: string;
            /** @description False if a handler has yet to agree. */
            recalled: boolean;
            recordId: string;
        };
        RecallRequest: {
            reason: string | null;
            /** @example 2026-03-09 14:30:00 */
            time: string;
        };
        /** @description The columns that every editable row has. Flatten it into a reply, and fill it with [`stamps!`](crate::stamps). */
        ReceivedMessage: {
            /** @description The same as `id`. */
            anntId: string;
            /** @description Stored paths, comma-joined. */
            attachments: string;
            busId: string | null;
            busType: string | null;
            /** @example 2026-03-09 14:30:00 */
            cancelTime: string | null;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            delFlag: string;
            departIds: string;
            /**
             * @description Accounts made later do not get a notice to everyone.
             * @example 2026-03-09 14:30:00
             */
            endTime: string | null;
            id: string;
            msgAbstract: string | null;
            /** @description 1: a notice; 2: a system message. */
            msgCategory: string;
            /** @description Sanitised HTML. */
            msgContent: string;
            /** @description The same as `id`. */
            msgId: string;
            /** @description The same as `titile`. */
            msgTxt: string;
            msgType: "ALL" | "USER";
            /** @description The page of the web app that the message leads to. */
            openPage: string | null;
            openType: string | null;
            /** @description L, M or H. */
            priority: string;
            /** @description 0: unread; 1: read. */
            readFlag: string;
            /** @example 2026-03-09 14:30:00 */
            readTime: string | null;
            /**
             * Format: int64
             * @description Send it back with an edit, which is refused if the row has changed since.
             */
            revision: number;
            roleIds: string;
            /** @example 2026-03-09 14:30:00 */
            scheduleTime: string | null;
            /** @description 0: not published; 1: published; 2: revoked. */
            sendStatus: string;
            /** @example 2026-03-09 14:30:00 */
            sendTime: string | null;
            /** @description A username. */
            sender: string | null;
            /** @description Filled by `queryById`. */
            senderName: string | null;
            /** @example 2026-03-09 14:30:00 */
            startTime: string | null;
            titile: string;
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
            userId: string;
            /** @description Ids, each followed by a comma. The audience is empty for a mere recipient. */
            userIds: string;
        };
        RecordById: {
            code: string;
            id: string;
        };
        RecordsByIds: {
            code: string;
            id?: string | null;
            /** @default [] */
            ids?: string[];
        };
        RecoveredAccount: {
            smscode: string;
            /** @description Whether the new password must come with `totp`. */
            totpRequired: boolean;
            username: string;
        };
        RecoveredPassword: {
            /** @description Instead of `phone`. */
            email?: string | null;
            password: string;
            phone?: string | null;
            smscode: string;
            /** @description A code from the account's authenticator, or a recovery code. */
            totp?: string | null;
            username: string;
        };
        RecoveryCode: {
            /** @description Instead of `phone`. */
            email?: string | null;
            phone?: string | null;
            smscode: string;
        };
        RecoveryCodes: {
            /** @description They cannot be read again. */
            recoveryCodes: string[];
        };
        Reextraction: {
            /** Format: int64 */
            changed: number;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /** Format: int64 */
            done: number;
            /** @example 2026-03-09 14:30:00 */
            endTime: string | null;
            /**
             * Format: int64
             * @description These keep what was read before.
             */
            failed: number;
            /** Format: int64 */
            total: number;
        };
        RegionCity: {
            city: string;
            counties: string[];
            province: string;
        };
        /** @enum {string} */
        RegionLevel: "province" | "city" | "county";
        Registration: {
            email?: string | null;
            password: string;
            phone?: string | null;
            /** @description The username unless given. */
            realname?: string | null;
            /** @description Sent to the phone or, when there is no phone or no SMS gateway, to the e-mail address. */
            smscode: string;
            username: string;
        };
        RegistrationApproval: {
            ids: string[];
            /** @description Department ids, comma-joined. */
            selecteddeparts?: string | null;
            /** @description Role ids, comma-joined. */
            selectedroles?: string | null;
        };
        Replay: {
            changed: components["schemas"]["ReplayedRequest"][];
            /**
             * Format: uint
             * @description Only requests whose whole record the caller may read are tried.
             */
            checked: number;
        };
        ReplayInput: {
            /** @description By default, the saved draft. */
            graph?: components["schemas"]["ProcessGraphInput"] | null;
            id: string;
            /**
             * Format: uint64
             * @description How many requests to try: 200 by default, 1,000 at most.
             */
            limit?: number | null;
        };
        ReplayedRequest: {
            after: string[];
            /** @description The steps of its record under its own version, by name. */
            before: string[];
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /** @description Why the draft would not bring it to an end. */
            problem: string | null;
            processInstanceId: string;
            starterName: string;
            title: string;
        };
        RequestButton: {
            code: components["schemas"]["RequestButtonCode"];
            name: string;
        };
        /** @enum {string} */
        RequestButtonCode: "urge" | "recall" | "void" | "takeBack" | "grantRecall" | "declineRecall";
        RequestFilter: {
            /** @description A username: only the requests in which this user has an open task. */
            handler?: string | null;
            /** @description Looked for in the title and the texts of the record. */
            keyword?: string | null;
        };
        /** @description Ids for marking the diagram. A node is in one list at most. */
        RequestPosition: {
            current: string[];
            done: string[];
            /** @description The flows taken. */
            flows: string[];
            passedOver: string[];
            undone: string[];
        };
        /** @enum {string} */
        RequestStatus: "running" | "suspended" | "approved" | "refused" | "recalled" | "void" | "closed";
        /** @description A timer or webhook at which the request stands, or a due time that has become an incident. */
        RequestWait: {
            nodeId: string;
            nodeName: string;
            problem: string | null;
            /** @example 2026-03-09 14:30:00 */
            until: string | null;
        };
        RequestWithReason: {
            processInstanceId: string;
            reason?: string | null;
        };
        ResolvedName: {
            /** @description None if it is unknown, and several for namesakes. */
            matches: components["schemas"]["NameMatch"][];
            text: string;
        };
        /** @description The columns that every editable row has. Flatten it into a reply, and fill it with [`stamps!`](crate::stamps). */
        Role: {
            builtin: boolean;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            dataScope: components["schemas"]["DataScope"];
            /** @description Comma-joined. */
            dataScopeDepartIds: string;
            description: string | null;
            id: string;
            /** Format: int64 */
            memberCount: number;
            requireTotp: boolean;
            /**
             * Format: int64
             * @description Send it back with an edit, which is refused if the row has changed since.
             */
            revision: number;
            roleCode: string;
            roleName: string;
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
        };
        RoleChoice: {
            id: string;
            roleCode: string;
            roleName: string;
        };
        RoleForm: {
            /** @description A new role sees only its holder's own rows unless this says otherwise. */
            dataScope?: components["schemas"]["DataScopeInput"] | null;
            /** @description Comma-joined. */
            dataScopeDepartIds?: string | null;
            description?: string | null;
            /** @description For an edit. */
            id?: string | null;
            /** @description Its members need a second factor. */
            requireTotp?: boolean | null;
            /** Format: int64 */
            revision?: number | null;
            roleCode?: string | null;
            roleName?: string | null;
        };
        RoleMember: {
            id: string;
            /** @description Department names, comma-joined. */
            orgCodeTxt: string;
            realname: string;
            /** Format: int64 */
            status: number;
            username: string;
        };
        RowsOfRecord: {
            code: string;
            /** @description The record's. */
            id: string;
            /** @description The rows'. */
            ids: string[];
            pageId?: string | null;
            /** Format: int64 */
            revision?: number | null;
        };
        RuleField: {
            /** @description The dictionary that its values come from. */
            dictionary: string | null;
            label: string;
            name: string;
        };
        RuleSearch: {
            permissionId: string;
            ruleName?: string | null;
            ruleValue?: string | null;
        };
        RunningNode: {
            /**
             * Format: int64
             * @description Since its start.
             */
            calls: number;
            /** @description The node that answered this call. The others' figures are those of their last heartbeat. */
            current: boolean;
            database: string;
            /**
             * Format: int64
             * @description Of the data folder's disk.
             */
            diskFreeBytes: number | null;
            /** Format: int64 */
            diskSizeBytes: number | null;
            /**
             * Format: int64
             * @description The calls that failed through no fault of the caller's.
             */
            faults: number;
            host: string;
            id: string;
            listen: string;
            /** Format: int64 */
            memoryBytes: number | null;
            /** @example 2026-03-09 14:30:00 */
            seenTime: string;
            /** Format: int64 */
            sockets: number;
            /** @example 2026-03-09 14:30:00 */
            startTime: string;
            version: string;
        };
        /** @description A flow as just saved: what its next edit must send. */
        SavedFlow: {
            id: string;
            /** Format: int64 */
            revision: number;
        };
        SavedForm: {
            id: string;
            /** Format: int64 */
            revision: number;
            /** Format: int64 */
            version: number;
        };
        /** @description The columns that every editable row has. Flatten it into a reply, and fill it with [`stamps!`](crate::stamps). */
        SavedQuery: {
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            id: string;
            name: string;
            notify: boolean;
            params: {
                [key: string]: string;
            };
            /**
             * Format: int64
             * @description Send it back with an edit, which is refused if the row has changed since.
             */
            revision: number;
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
        };
        SavedQueryEdit: {
            id: string;
            name?: string | null;
            notify?: boolean | null;
            params?: {
                [key: string]: string;
            } | null;
            /** Format: int64 */
            revision?: number | null;
        };
        SchedulePreview: {
            times: string[];
        };
        SchedulePreviewInput: {
            cron: string;
        };
        SecurityFinding: {
            /** @description What to do about it, unless it is met. */
            advice: string | null;
            control: string;
            /** @description What the server saw. */
            found: string;
            /** @description The page on which to do so. */
            page: string | null;
            state: components["schemas"]["SecurityState"];
            topic: components["schemas"]["SecurityTopic"];
        };
        /** @description A limit of 0 is off. */
        SecurityPolicy: {
            /**
             * @description Addresses and CIDR ranges that administrators may work from; empty for anywhere.
             * @default []
             */
            administratorNetworks: string[];
            /**
             * @description Administrators need a second factor, whatever their roles say.
             * @default false
             */
            administratorsNeedTotp: boolean;
            /**
             * @description A password that an administrator typed for someone must be changed at their first sign-in.
             * @default false
             */
            changeInitialPassword: boolean;
            /**
             * Format: uint32
             * @default 0
             */
            idleMinutes: number;
            /**
             * Format: uint32
             * @default 5
             */
            lockoutFailures: number;
            /**
             * Format: uint32
             * @default 15
             */
            lockoutMinutes: number;
            /**
             * @description Phone and ID numbers are masked for those who lack the right to see them.
             * @default false
             */
            maskPersonalData: boolean;
            /**
             * Format: uint32
             * @default 0
             */
            maxDevices: number;
            /**
             * Format: uint32
             * @description How many of the latest passwords cannot be chosen again.
             * @default 0
             */
            passwordHistory: number;
            /**
             * Format: uint32
             * @description How many of capitals, small letters, digits and other characters a password must have.
             * @default 1
             */
            passwordKinds: number;
            /**
             * Format: uint32
             * @default 0
             */
            passwordMaxDays: number;
            /**
             * Format: uint32
             * @default 8
             */
            passwordMinLength: number;
            /** @default false */
            refuseCommonPasswords: boolean;
            /**
             * Format: int64
             * @default 1
             */
            revision: number;
            /**
             * @description Nobody is two of system, security and audit administrator, or changes their own rights.
             * @default false
             */
            separateDuties: boolean;
            /**
             * Format: uint32
             * @description An account that nobody has used for this long is frozen.
             * @default 0
             */
            staleAccountDays: number;
            /**
             * @description Holds every control at least at its strict value, and keeps what was set beneath.
             * @default false
             */
            strict: boolean;
        };
        /** @description An absent field is kept. `SecurityPolicy` explains each. */
        SecurityPolicyEdit: {
            administratorNetworks?: string[] | null;
            administratorsNeedTotp?: boolean | null;
            changeInitialPassword?: boolean | null;
            /** Format: int64 */
            idleMinutes?: number | null;
            /** Format: int64 */
            lockoutFailures?: number | null;
            /** Format: int64 */
            lockoutMinutes?: number | null;
            maskPersonalData?: boolean | null;
            /** Format: int64 */
            maxDevices?: number | null;
            /** Format: int64 */
            passwordHistory?: number | null;
            /** Format: int64 */
            passwordKinds?: number | null;
            /** Format: int64 */
            passwordMaxDays?: number | null;
            /** Format: int64 */
            passwordMinLength?: number | null;
            refuseCommonPasswords?: boolean | null;
            /** Format: int64 */
            revision?: number | null;
            separateDuties?: boolean | null;
            /** Format: int64 */
            staleAccountDays?: number | null;
            strict?: boolean | null;
        };
        /** @description A limit of 0 is off. */
        SecurityPolicyView: {
            /** @description The caller's, as the server sees it. */
            address: string;
            /**
             * @description Addresses and CIDR ranges that administrators may work from; empty for anywhere.
             * @default []
             */
            administratorNetworks: string[];
            /**
             * @description Administrators need a second factor, whatever their roles say.
             * @default false
             */
            administratorsNeedTotp: boolean;
            /**
             * @description A password that an administrator typed for someone must be changed at their first sign-in.
             * @default false
             */
            changeInitialPassword: boolean;
            /**
             * Format: uint32
             * @default 0
             */
            idleMinutes: number;
            inForce: components["schemas"]["SecurityPolicy"];
            /**
             * Format: uint32
             * @default 5
             */
            lockoutFailures: number;
            /**
             * Format: uint32
             * @default 15
             */
            lockoutMinutes: number;
            /**
             * @description Phone and ID numbers are masked for those who lack the right to see them.
             * @default false
             */
            maskPersonalData: boolean;
            /**
             * Format: uint32
             * @default 0
             */
            maxDevices: number;
            /** @description What stands in the way of separating duties. A save that switches that on is refused meanwhile. */
            obstacles: string[];
            /**
             * Format: uint32
             * @description How many of the latest passwords cannot be chosen again.
             * @default 0
             */
            passwordHistory: number;
            /**
             * Format: uint32
             * @description How many of capitals, small letters, digits and other characters a password must have.
             * @default 1
             */
            passwordKinds: number;
            /**
             * Format: uint32
             * @default 0
             */
            passwordMaxDays: number;
            /**
             * Format: uint32
             * @default 8
             */
            passwordMinLength: number;
            /** @default false */
            refuseCommonPasswords: boolean;
            /**
             * Format: int64
             * @default 1
             */
            revision: number;
            /**
             * @description Nobody is two of system, security and audit administrator, or changes their own rights.
             * @default false
             */
            separateDuties: boolean;
            /**
             * Format: uint32
             * @description An account that nobody has used for this long is frozen.
             * @default 0
             */
            staleAccountDays: number;
            /**
             * @description Holds every control at least at its strict value, and keeps what was set beneath.
             * @default false
             */
            strict: boolean;
            /** @description The least that `strict` allows of each control. */
            strictSet: components["schemas"]["SecurityPolicy"];
        };
        SecurityState: ("met" | "unmet") | "manual";
        /**
         * @description An item of GB/T 22239-2019, section 8.1.4, in the standard's order.
         * @enum {string}
         */
        SecurityTopic: "identity" | "access" | "audit" | "intrusion" | "confidentiality" | "backup" | "personalData";
        SelfCheck: {
            /** @description In the order of their topics. */
            findings: components["schemas"]["SecurityFinding"][];
            strict: boolean;
            /** @example 2026-03-09 14:30:00 */
            time: string;
            version: string;
        };
        ServiceTicket: {
            /** @description As it was given to the CAS server. It must be under `public_url`. */
            service: string;
            ticket: string;
        };
        SessionStatus: {
            /** @description Absent while idle sign-out is off. */
            idle: components["schemas"]["IdleClock"] | null;
            /** @description Absent while passwords do not expire. */
            password: components["schemas"]["PasswordClock"] | null;
        };
        ShownNotice: {
            attachments: components["schemas"]["NoticeAttachment"][];
            /** @description Sanitised: no script, style, image or form. */
            html: string;
            versionId: string;
            /** @description Newest first. */
            versions: components["schemas"]["NoticeVersion"][];
        };
        SignInOptions: {
            /** @description For the caller's address. An account may need one too, which its next refusal says. */
            captchaRequired: boolean;
            /** @description Whether codes can be sent by e-mail. */
            email: boolean;
            providers: components["schemas"]["OfferedProvider"][];
            registration: boolean;
            /** @description Whether codes can be sent by SMS. */
            sms: boolean;
        };
        SignedInReply: {
            departs: components["schemas"]["OwnDepart"][];
            /**
             * Format: uint
             * @description 0 for no department, 1 for one, 2 for several.
             */
            multi_depart: number;
            sysAllDictItems: {
                [key: string]: components["schemas"]["DictEntry"][];
            };
            token: string;
            userInfo: components["schemas"]["UserInfo"];
        };
        /** @enum {string} */
        SignerPosition: "before" | "after" | "parallel";
        SocketOwner: {
            userId: string;
        };
        /** @enum {string} */
        SourceKind: "role" | "depart" | "everyone" | "unenforced";
        SourcePreview: {
            /** @description The names in the first record of a JSON list or a feed. */
            fields: string[];
            /** @description The same as the first page's where the page is named in the body. */
            nextUrl: string | null;
            notice: components["schemas"]["SourcePreviewNotice"] | null;
            /** @description Why the first notice could not be read. */
            noticeError: string | null;
            /** Format: uint */
            rowCount: number;
            /** @description The first few. */
            rows: components["schemas"]["SourcePreviewRow"][];
            /** @description The given rules, completed by those found from the page. */
            rules: components["schemas"]["ListRules"];
        };
        /** @description A source's settings. With an `id`, those not given are the saved source's. */
        SourcePreviewInput: {
            id?: string | null;
            listUrl?: string | null;
            otherHosts?: string[] | null;
            rules?: components["schemas"]["ListRulesInput"] | null;
            secretHeaders?: string[] | null;
            /** @description Also reads the first row's notice. */
            withNotice?: boolean | null;
        };
        SourcePreviewNotice: {
            fields: components["schemas"]["NoticeFields"];
            /** @description The start of its text. */
            opening: string;
        };
        SourcePreviewRow: {
            /** Format: date */
            date: string | null;
            region: string | null;
            title: string;
            url: string;
        };
        SourceTemplate: {
            exampleUrl: string | null;
            id: string;
            /** @description Whether the address looks like this family's. */
            matches: boolean;
            name: string;
            /** @description What to check or change. */
            note: string;
            rules: components["schemas"]["ListRules"];
        };
        SourceTemplateQuery: {
            /** @description Fits each template to this address. The site is not contacted. */
            listUrl?: string | null;
        };
        SourcesToSync: {
            /** @description All enabled sources unless given. */
            sourceIds?: string[] | null;
        };
        StartableFlow: {
            processKey: string;
            processName: string;
        };
        StartedRuns: {
            runIds: string[];
        };
        StatisticsPeriod: {
            /**
             * Format: uint64
             * @description Ending today. 30 by default, 366 at most.
             */
            days?: number | null;
        };
        StatusChange: {
            ids: string[];
            /**
             * Format: int64
             * @description 1 unfreezes, 2 freezes.
             */
            status: number;
        };
        /**
         * @description `totp` and `enrolTotp` take `totp`; `saveRecoveryCodes` takes nothing; `changePassword` takes the new
         *     `password`; `linkAccount` takes what a password sign-in does.
         */
        StepAnswer: {
            captcha?: string | null;
            checkKey?: string | null;
            confirmpassword?: string | null;
            password?: string | null;
            ticket: string;
            totp?: string | null;
            username?: string | null;
        };
        /** @description The columns that every editable row has. Flatten it into a reply, and fill it with [`stamps!`](crate::stamps). */
        StockComment: {
            content: string;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            id: string;
            /**
             * Format: int64
             * @description Send it back with an edit, which is refused if the row has changed since.
             */
            revision: number;
            shared: boolean;
            /** Format: int64 */
            sortNo: number;
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
        };
        StockCommentEdit: {
            content?: string | null;
            id: string;
            /** Format: int64 */
            revision?: number | null;
            /** Format: int64 */
            sortNo?: number | null;
        };
        StoredFile: {
            /** @description An image's type, `application/pdf`, or else `application/octet-stream`. */
            mediaType: string;
            name: string;
            /** @description What a record keeps. The bytes are at `/sys/common/static/{path}`. */
            path: string;
            /** Format: int64 */
            size: number;
        };
        SynchronisedDirectories: {
            dingtalk: boolean;
            wechatEnterprise: boolean;
        };
        SystemStatus: {
            database: components["schemas"]["DatabaseStatus"];
            queues: components["schemas"]["JobQueue"][];
        };
        TaskBatch: {
            /** @description Of a batch approval. */
            comment?: string | null;
            taskIds: string[];
        };
        TaskButton: {
            code: components["schemas"]["TaskButtonCode"];
            name: string;
        };
        /** @enum {string} */
        TaskButtonCode: "claim" | "unclaim" | "transfer" | "delegate" | "addSigner" | "removeSigner" | "return" | "refuse" | "approve" | "resubmit" | "submit" | "resolve" | "takeBack";
        TaskCompletion: {
            /** @description Usernames of people to copy the request to. */
            ccUsers?: string[] | null;
            comment?: string | null;
            /** @description Only the fields that the node makes editable may differ from the record. */
            data?: {
                [key: string]: unknown;
            } | null;
            dryRun?: boolean | null;
            /** @description Stored paths of files that go with the comment. */
            fileIds?: string[] | null;
            /** @description Usernames by node id, for the nodes whose people this handler picks. */
            nextUsers?: ({
                [key: string]: string[];
            } | string[]) | null;
            outcome: components["schemas"]["TaskOutcome"];
            /**
             * Format: int64
             * @description The record's. If it is given and stale, the handler has not seen what they decide on, and is refused.
             */
            revision?: number | null;
            taskId: string;
        };
        TaskCounts: {
            /** Format: uint64 */
            claimable: number;
            /**
             * Format: uint64
             * @description The claimable ones included.
             */
            todo: number;
        };
        TaskEffect: {
            /** @description The nodes that `nextUsers` must name people for. */
            choose: components["schemas"]["NamedNode"][];
            /** @description Beside the task that is acted on. */
            closed: components["schemas"]["TaskPreview"][];
            ends: components["schemas"]["RequestStatus"] | null;
            opened: components["schemas"]["TaskPreview"][];
        };
        TaskFilter: {
            /** @description Of the to-do list: true for only the tasks that wait to be claimed, false for none of them. */
            claimable?: boolean | null;
            /** @description Looked for in the title, the node's name and the texts of the record. */
            keyword?: string | null;
        };
        TaskForUser: {
            comment?: string | null;
            taskId: string;
            userName: string;
        };
        TaskOperation: {
            /** @description What the caller may do now. */
            buttons: components["schemas"]["TaskButton"][];
            /** @description Whether `ccUsers` may be sent. */
            canCopy: boolean;
            /** @description For approving. */
            commentRequired: boolean;
            editableFields: string[];
            /** @description Why there is nothing to do, or why the task has come to the caller. */
            explanation: string | null;
            /** @description What approving would do, with the record as it stands. */
            next: components["schemas"]["TaskEffect"] | null;
            refusalCommentRequired: boolean;
            request: components["schemas"]["ProcessRequestDetail"];
            /** @description Whom `removeSigner` can remove. */
            signers: components["schemas"]["TaskSigner"][];
            task: components["schemas"]["ProcessTask"];
        };
        /** @enum {string} */
        TaskOutcome: "approve" | "refuse";
        TaskPreview: {
            /** @description Empty if still to be chosen. */
            handlerName: string;
            nodeId: string;
            nodeName: string;
        };
        TaskReturn: {
            /** @description Required, except for a dry run. */
            comment?: string | null;
            dryRun?: boolean | null;
            fileIds?: string[] | null;
            /** @description The start node's id returns the request to its starter. */
            nodeId: string;
            taskId: string;
        };
        TaskSigner: {
            name: string;
            userName: string;
        };
        TimingPeriod: {
            /**
             * Format: date
             * @description The first and last days on which the requests were started.
             */
            from?: string | null;
            id: string;
            /** Format: date */
            to?: string | null;
        };
        /** @description Makes JeecgBoot's tree draw `slotTitle` with a mark for data rules, which it does only when `title` is null. */
        TitleSlot: {
            title: string;
        };
        /** @description What is put into an authenticator. */
        TotpSetup: {
            /** @description In Base32, for typing. */
            secret: string;
            /** @description The `otpauth://` address, for a QR code. */
            uri: string;
        };
        /** @enum {string} */
        TrialChooser: "starter" | "previous";
        TrialInput: {
            /** @default {} */
            data?: {
                [key: string]: unknown;
            };
            formCode?: string | null;
            graph: components["schemas"]["ProcessGraphInput"];
            /** @default {} */
            nextUsers?: {
                [key: string]: string[];
            };
            /** @description A username; by default the caller's. */
            starter?: string | null;
        };
        /** @enum {string} */
        TrialOutcome: "approved" | "refused" | "stuck" | "loops";
        TrialPerson: {
            name: string;
            username: string;
        };
        UnderMenu: {
            parentId?: string | null;
        };
        UnderMenus: {
            /** @default [] */
            parentIds?: string[];
        };
        UnreadMessages: {
            anntMsgList: components["schemas"]["Announcement"][];
            /** Format: int64 */
            anntMsgTotal: number;
            sysMsgList: components["schemas"]["Announcement"][];
            /** Format: int64 */
            sysMsgTotal: number;
        };
        UnsavedFlow: {
            formCode?: string | null;
            graph: components["schemas"]["ProcessGraphInput"];
        };
        Urging: {
            comment?: string | null;
            processInstanceId?: string | null;
            /** @description One task, or else every open task of `processInstanceId`. */
            taskId?: string | null;
        };
        /** @description An account as its administrators see it. */
        User: {
            /** Format: int64 */
            activitiSync: number;
            avatar: string | null;
            birthday: string | null;
            /** @example 2026-03-09 14:30:00 */
            cancelRequestTime: string | null;
            createBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /**
             * @description The same as `createTime`.
             * @example 2026-03-09 14:30:00
             */
            createdTime: string;
            /** Format: uint8 */
            delFlag: number;
            /** @description Ids of the departments headed. */
            departIds: string;
            email: string | null;
            id: string;
            idCard: string | null;
            /** @example 2026-03-09 14:30:00 */
            lastLoginTime: string | null;
            /**
             * @description Set while wrong passwords or codes keep the account locked.
             * @example 2026-03-09 14:30:00
             */
            lockedUntil: string | null;
            nickname: string;
            /** @description The code of the department switched to. */
            orgCode: string | null;
            /** @description Department names. */
            orgCodeTxt: string;
            /** @description Masked unless the caller may see it whole, like `idCard`. */
            phone: string | null;
            /** @description Position codes. */
            post: string;
            realname: string;
            /** @description Always empty: there are no tenants. */
            relTenantIds: string;
            /** Format: int64 */
            revision: number;
            roleName: string;
            /** @description Department ids. */
            selecteddeparts: string;
            /** @description Role ids. */
            selectedroles: string;
            /** Format: int64 */
            sex: number | null;
            /**
             * Format: int64
             * @description 1 active, 2 frozen, 3 awaiting approval.
             */
            status: number;
            telephone: string | null;
            /**
             * @description Since when the account has had an authenticator.
             * @example 2026-03-09 14:30:00
             */
            totpTime: string | null;
            updateBy: string | null;
            /** @example 2026-03-09 14:30:00 */
            updateTime: string | null;
            /** Format: int64 */
            userIdentity: number;
            username: string;
            workNo: string | null;
        };
        UserAgent: {
            agentName: string;
            agentUserName: string;
            /** @example 2026-03-09 14:30:00 */
            endTime: string;
            id: string;
            /** @description It is on, and its time has come and not passed. */
            inForce: boolean;
            /** Format: int64 */
            revision: number;
            /** @example 2026-03-09 14:30:00 */
            startTime: string;
            status: components["schemas"]["ProxyStatus"];
            userName: string;
        };
        UserAgentInput: {
            agentUserName?: string | null;
            endTime?: string | null;
            /** @description Of an edit. */
            id?: string | null;
            /** Format: int64 */
            revision?: number | null;
            /** @description A bare date counts from its first moment to its last. */
            startTime?: string | null;
            status?: components["schemas"]["ProxyStatusInput"] | null;
            /** @description Of an add; the caller, if absent. */
            userName?: string | null;
        };
        UserAgentQuery: {
            /** @description The caller, if absent. */
            userName?: string | null;
        };
        /** @description What signed-in users are told about themselves. */
        UserInfo: {
            avatar: string | null;
            birthday: string | null;
            /** @example 2026-03-09 14:30:00 */
            createTime: string;
            /** @description The department switched to. */
            departId: string | null;
            departName: string | null;
            email: string | null;
            id: string;
            /** @description The real name, unless the user chose another. */
            nickname: string;
            orgCode: string | null;
            /** @description The names of all the user's departments, comma-joined. */
            orgCodeTxt: string;
            phone: string | null;
            realname: string;
            roleName: string;
            /** Format: int64 */
            sex: number | null;
            /** Format: int64 */
            status: number;
            telephone: string | null;
            username: string;
            workNo: string | null;
        };
        UserInfoReply: {
            userInfo: components["schemas"]["UserInfo"];
        };
        /**
         * @description In an edit, an absent field is kept and a blank one is cleared. Lists are comma-joined, and replace
         *     all links of their kind.
         */
        UserInput: {
            /** Format: int64 */
            activitiSync?: number | null;
            /** @description The stored path of an uploaded image. */
            avatar?: string | null;
            birthday?: string | null;
            /** @description Ids of the departments headed. */
            departIds?: string | null;
            email?: string | null;
            id?: string | null;
            idCard?: string | null;
            mustChangePassword?: boolean | null;
            /** @description Only when adding. Without it a one-time password is issued. */
            password?: string | null;
            /** @description Sent back masked, it is kept, like `idCard`. */
            phone?: string | null;
            /** @description Position codes. */
            post?: string | null;
            realname?: string | null;
            /** Format: int64 */
            revision?: number | null;
            /** @description Department ids. */
            selecteddeparts?: string | null;
            /** @description Role ids. */
            selectedroles?: string | null;
            sex?: string | null;
            telephone?: string | null;
            /**
             * Format: int64
             * @description 1 for a member, 2 for a manager.
             */
            userIdentity?: number | null;
            /** @description Fixed once the account exists, as records and logs name people by it. */
            username?: string | null;
            workNo?: string | null;
        };
        UserPage: {
            /** Format: uint64 */
            current: number;
            /** Format: uint64 */
            pages: number;
            records: components["schemas"]["User"][];
            /** Format: uint64 */
            size: number;
            /** Format: uint64 */
            total: number;
        } | {
            /** Format: uint64 */
            current: number;
            /** Format: uint64 */
            pages: number;
            records: components["schemas"]["Person"][];
            /** Format: uint64 */
            size: number;
            /** Format: uint64 */
            total: number;
        };
        UserPermissions: {
            allAuth: components["schemas"]["ButtonAuth"][];
            /** @description The enforced buttons that the caller holds. */
            auth: components["schemas"]["ButtonAuth"][];
            /** @description Other people's phone and ID numbers are masked for the caller, who cannot filter by them. */
            masksNumbers: boolean;
            menu: components["schemas"]["MenuNode"][];
        };
        UserSearch: {
            /** @description Only those who have asked to close their account. Needs the user menu. */
            cancelRequested?: boolean | null;
            /** @description Members of this department or of those below it. */
            departId?: string | null;
            /** @description Has the directory list frozen and deleted accounts too, so that old records keep their names. */
            includeInactive?: boolean | null;
            /** @description Part of a username, a name, its pinyin or its initials. Each word must match. */
            keyword?: string | null;
        };
        /** @enum {string} */
        VersionState: "active" | "suspend";
        VersionStateChange: {
            processDefinitionId: string;
            state: components["schemas"]["VersionState"];
        };
        VisitTotals: {
            /** Format: int64 */
            todayIp: number;
            /** Format: int64 */
            todayVisitCount: number;
            /** Format: uint64 */
            totalVisitCount: number;
        };
        WantedNames: {
            email?: string | null;
            phone?: string | null;
            username?: string | null;
        };
        WebhookSecret: {
            secret: string;
        };
        WhoseGrants: {
            departId?: string | null;
            roleId?: string | null;
        };
        WhoseRights: {
            userId: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
